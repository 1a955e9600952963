package hanoi.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.model.Phrase;
import hanoi.model.Puzzle;
import hanoi.model.Tray;
import hanoi.model.TypedNumber;
import hanoi.solver.Setup;
import hanoi.text.Words;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi show}: the towers after any number of moves. */
@Command(name = "show")
final class ShowCommand implements Action {
    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--at", paramLabel = "K")
    private String at = "0";

    @Option(names = "--json")
    private boolean json;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        Setup setup = puzzle.setup(terminal);
        Timeline timeline = setup.timeline();
        Moment moment = timeline.at(TypedNumber.move(at, timeline.length()));
        if (json) {
            writeJson(moment, timeline.length(), terminal.forMachines());
        } else {
            terminal.print(text(setup.puzzle(), moment, timeline.length(), terminal.words()));
        }
    }

    private static List<String> text(Puzzle puzzle, Moment moment, BigInteger total, Words words) {
        List<String> lines = new ArrayList<>();
        lines.add(
                words.say("show.heading", Phrase.of("puzzle." + puzzle.name()), puzzle.disks(), moment.moves(), total));
        moment.turn()
                .ifPresent(turn -> lines.add(words.say(
                        "format.move",
                        turn.tray(),
                        turn.move().from(),
                        turn.move().to())));
        lines.add("");
        TextTowers towers = new TextTowers(puzzle);
        lines.addAll(towers.draw(moment.position()));
        if (puzzle.colours() > 1) {
            String key = moment.position().trays().stream()
                    .map(Tray::colour)
                    .distinct()
                    .sorted()
                    .map(colour -> colour.letter() + " = " + words.say("format.colour." + colour.id()))
                    .collect(Collectors.joining(words.say("list.separator")));
            lines.addAll(List.of("", key));
            if (towers.isCrowded()) {
                lines.add(words.say("show.shared"));
            }
        }
        return lines;
    }

    /** Move numbers are strings, because they outgrow the doubles that most readers of JSON would put them in. */
    private static void writeJson(Moment moment, BigInteger total, Writer out) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartObject();
            json.writeStringField("after", moment.moves().toString());
            json.writeStringField("total", total.toString());
            json.writeStringField("position", moment.position().toString());
            json.writeArrayFieldStart("stack");
            for (Frame frame : moment.stack()) {
                json.writeStartObject();
                json.writeStringField("call", frame.task().toString());
                json.writeStringField("first", frame.first().toString());
                json.writeStringField("last", frame.last().toString());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }
}
