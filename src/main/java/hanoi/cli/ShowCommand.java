package hanoi.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.model.Puzzle;
import hanoi.model.Tray;
import hanoi.options.NotationOptions;
import hanoi.solver.PuzzleOptions;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.support.NumberParser;
import hanoi.text.AsciiTowers;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.Timeline;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi show}: the towers after any number of moves. */
@Command(name = "show")
final class ShowCommand implements CliCommand {
    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--at", paramLabel = "K")
    private String at = "0";

    @Option(names = "--json")
    private boolean json;

    @Mixin
    private NotationOptions notationOptions;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        Setup setup = puzzle.setup();
        Notation notation = notationOptions.notation(puzzle);
        Timeline timeline = setup.timeline(notation);
        Moment moment = timeline.at(NumberParser.parseMove(at, timeline.length()));
        if (json) {
            writeJson(moment, timeline, notation, terminal.forMachines());
        } else {
            terminal.print(
                    text(setup.puzzle(), moment, timeline.length(), new Messages(terminal.language(), notation)));
        }
    }

    private static List<String> text(Puzzle puzzle, Moment moment, BigInteger total, Messages messages) {
        List<String> lines = new ArrayList<>();
        lines.add(messages.get(
                "show.heading", Message.of("puzzle." + puzzle.name()), puzzle.disks(), moment.moves(), total));
        moment.trayMove()
                .ifPresent(trayMove -> lines.add(messages.get(
                        "format.move",
                        trayMove.tray(),
                        trayMove.move().from(),
                        trayMove.move().to())));
        lines.add("");
        AsciiTowers towers = new AsciiTowers(puzzle, messages.notation().pegs());
        lines.addAll(towers.draw(moment.position()));
        if (puzzle.colours() > 1) {
            String legend = moment.position().trays().stream()
                    .map(Tray::colour)
                    .distinct()
                    .sorted()
                    .map(colour -> colour.letter() + " = " + messages.get("format.colour." + colour.id()))
                    .collect(Collectors.joining(messages.get("list.separator")));
            lines.addAll(List.of("", legend));
            if (towers.isCrowded()) {
                lines.add(messages.get("show.shared"));
            }
        }
        return lines;
    }

    /** Move numbers are written as strings, because most JSON parsers would round such large numbers to doubles. */
    private static void writeJson(Moment moment, Timeline timeline, Notation notation, Writer out) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartObject();
            json.writeStringField("after", moment.moves().toString());
            json.writeStringField("total", timeline.length().toString());
            json.writeStringField("position", moment.position().toString());
            json.writeArrayFieldStart("stack");
            for (Frame frame : moment.stack()) {
                json.writeStartObject();
                json.writeStringField("call", frame.signature().toString());
                json.writeStringField("first", frame.firstMove().toString());
                json.writeStringField("last", frame.lastMove().toString());
                json.writeObjectFieldStart("arguments");
                for (Map.Entry<String, String> argument :
                        notation.arguments(frame.signature()).entrySet()) {
                    json.writeStringField(argument.getKey(), argument.getValue());
                }
                json.writeEndObject();
                json.writeEndObject();
            }
            json.writeEndArray();
            writeStage(timeline.plan(), moment, new Messages(Language.ENGLISH, notation), json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static void writeStage(Plan plan, Moment moment, Messages english, JsonGenerator json) throws IOException {
        Optional<Plan.Step> step = plan.stepAt(moment);
        if (step.isEmpty()) {
            json.writeNullField("stage");
            return;
        }
        Plan.Stage stage = plan.stageOf(step.get());
        json.writeObjectFieldStart("stage");
        json.writeStringField("title", english.capitalised(stage.title()));
        json.writeStringField("step", english.capitalised(step.get().action()));
        json.writeStringField("first", stage.firstMove().toString());
        json.writeStringField("last", stage.lastMove().toString());
        json.writeEndObject();
    }
}
