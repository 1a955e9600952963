package hanoi.model;

import hanoi.support.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** What the pegs are called in a list of moves, from left to right. */
public record PegNames(List<String> names) {
    /** A, B, C and so on. */
    public static PegNames letters(int pegs) {
        return new PegNames(Peg.firstPegs(pegs).stream().map(Peg::toString).toList());
    }

    /** Parses names such as {@code x,y,z}, with Western or Chinese commas. Each peg needs a name of its own. */
    public static PegNames parse(String text, int pegs) {
        List<String> names =
                Arrays.stream(text.split("[,，、]", -1)).map(String::strip).toList();
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw new BadInputException("error.pegs.control");
        }
        if (names.size() != pegs || names.contains("") || Set.copyOf(names).size() != pegs) {
            throw new BadInputException(
                    "error.pegs", text, pegs, String.join(",", letters(pegs).names()));
        }
        return new PegNames(names);
    }

    public String of(Peg peg) {
        return names.get(peg.index());
    }

    /** Writes a position with these names, each tower from the bottom up, as in {@code A:[3,2] B:[] C:[1]}. */
    public String describe(Position position) {
        StringBuilder text = new StringBuilder();
        for (int peg = 0; peg < names.size(); peg++) {
            text.append(peg == 0 ? "" : " ").append(names.get(peg)).append(":[");
            String separator = "";
            for (Tray tray : position.towers().get(peg).trays()) {
                text.append(separator).append(tray.size()).append(tray.colour().letter());
                separator = ",";
            }
            text.append(']');
        }
        return text.toString();
    }
}
