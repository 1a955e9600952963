package hanoi.check.judge;

import hanoi.check.format.ParsedOutput;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.support.Message;
import java.util.ArrayList;
import java.util.List;

/** Words the "Read as" line of a report. */
final class ReadingLine {
    private ReadingLine() {}

    static Message of(ParsedOutput output, List<String> pegOrder, boolean arePegsGiven, Message disks) {
        String names = String.join(" ", pegOrder);
        List<Message> parts = new ArrayList<>(List.of(output.layout()));
        List<Peg> pegs = Peg.firstPegs(pegOrder.size());
        boolean areLetters = String.join(",", pegOrder)
                .equalsIgnoreCase(PegNames.letters(pegs.size()).toString());
        Object shown = pegs.stream()
                .map(Object.class::cast)
                .reduce((left, right) -> Message.of("reading.peg-row", left, right))
                .orElseThrow();
        parts.add(Message.of(areLetters || arePegsGiven ? "reading.pegs" : "reading.pegs-as", names, shown));
        if (output.moves().countsFromZero()) {
            parts.add(Message.of("reading.zero"));
        }
        parts.add(disks);
        parts.add(Message.of("reading.others", output.otherLineCount()));
        return parts.stream()
                .reduce((one, other) -> Message.of("reading.and", one, other))
                .orElseThrow();
    }
}
