package hanoi.program.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import hanoi.program.trace.SourceLine;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.program.trace.Variable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Reads the file that a tracer writes, as far as it makes sense. Each line is one event, as a JSON array:
 *
 * <pre>
 * ["function", id, file, line, name, [parameter, ...], "whole" | "brief" | "lambda"]
 * ["call",   depth, printed, variables, function's id, caller's line]
 * ["line",   depth, printed, variables, line]       the line is about to run
 * ["return", depth, printed, variables, result or null]
 * ["towers", [[3, 2], [], [1]]]                     they have changed since the last event
 * ["read", printed, text]
 * ["starved", printed]                              it asked for input, and there was no more
 * ["cut", printed]                                  it goes on untraced
 * ["end", how, file, line, detail]
 * </pre>
 *
 * {@code printed} counts bytes of output. {@code depth} counts the calls that are open round this one, so a call that an
 * exception leaves needs no event. A variable is {@code [name, text, number or null, [name, ...], tower or null]}.
 */
final class TraceEvents {
    private static final JsonFactory JSON = new JsonFactory();
    private static final int TOWERS = 3;

    /** A function. One that only returns a value is brief, and may be a mere getter. */
    record Declared(int id, Trace.Function function, boolean isBrief, boolean isLambda) {}

    /** How things stood at an event. It has {@code towers} if they have just changed. */
    record State(int depth, int bytes, List<Variable> variables, Optional<List<List<Integer>>> towers) {}

    sealed interface Event {
        State state();
    }

    record Call(State state, Declared declared, int fromLine) implements Event {}

    record Line(State state, int line) implements Event {}

    record Return(State state, Optional<String> result) implements Event {}

    record Reading(int bytes, String text) {}

    record End(String how, Optional<SourceLine> where, String detail) {}

    private final StudentProgram program;
    private final Map<Integer, Declared> functions = new LinkedHashMap<>();
    private final Set<Declared> called = new HashSet<>();
    private final List<Declared> open = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();
    /** Most variables are the same from one line to the next, and are kept only once. */
    private final Map<Fields, Variable> knownVariables = new HashMap<>();

    private Optional<List<List<Integer>>> startTowers = Optional.empty();
    private Optional<List<List<Integer>>> changedTowers = Optional.empty();
    private Optional<SourceLine> lastLine = Optional.empty();
    private OptionalInt firstStarved = OptionalInt.empty();
    private OptionalInt lastStarved = OptionalInt.empty();
    private OptionalInt cut = OptionalInt.empty();
    private Optional<End> end = Optional.empty();

    TraceEvents(StudentProgram program, byte[] file) {
        this.program = program;
        try (JsonParser parser = JSON.createParser(new String(file, UTF_8))) {
            while (end.isEmpty() && parser.nextToken() == JsonToken.START_ARRAY) {
                add(Fields.read(parser));
            }
        } catch (IOException | IllegalArgumentException garbled) {
            cutAtLastEvent();
        }
    }

    private void add(Fields event) {
        switch (event.text(0)) {
            case "function" -> declare(event);
            case "call", "line", "return" -> {
                if (cut.isEmpty()) {
                    follow(event);
                }
            }
            case "towers" -> changeTowers(event.array(1));
            case "read" -> readings.add(new Reading(event.number(1), event.text(2)));
            case "starved" -> {
                lastStarved = OptionalInt.of(event.number(1));
                firstStarved = firstStarved.isPresent() ? firstStarved : lastStarved;
            }
            case "cut" -> cut = OptionalInt.of(cut.orElse(event.number(1)));
            case "end" ->
                end = Optional.of(new End(event.text(1), place(event.number(2), event.number(3)), event.text(4)));
            default -> throw new IllegalArgumentException("Unknown event");
        }
    }

    private void declare(Fields event) {
        SourceLine header = place(event.number(2), event.number(3)).orElseThrow(IllegalArgumentException::new);
        Trace.Function function =
                new Trace.Function(event.text(4), event.array(5).all(Fields::text), header);
        String kind = event.text(6);
        functions.put(
                event.number(1), new Declared(event.number(1), function, kind.equals("brief"), kind.equals("lambda")));
    }

    private void follow(Fields event) {
        int depth = event.number(1);
        State state = new State(depth, event.number(2), event.array(3).all(this::variable), changedTowers);
        if (event.text(0).equals("call")) {
            Declared declared = functions.get(event.number(4));
            boolean fits = events.isEmpty() ? depth == 0 : depth > 0 && depth <= open.size();
            if (declared == null || !fits || depth > Limits.USUAL.depth()) {
                throw new IllegalArgumentException("A call from nowhere");
            }
            events.add(new Call(state, declared, event.number(5)));
            open.subList(depth, open.size()).clear();
            open.add(declared);
            called.add(declared);
        } else if (depth < 0 || depth >= open.size()) {
            throw new IllegalArgumentException("A step outside every call");
        } else if (event.text(0).equals("line")) {
            events.add(new Line(state, event.number(4)));
            lastLine = Optional.of(
                    new SourceLine(open.get(depth).function().header().file(), event.number(4)));
            open.subList(depth + 1, open.size()).clear();
        } else {
            events.add(new Return(state, event.optionalText(4)));
            open.subList(depth, open.size()).clear();
        }
        changedTowers = Optional.empty();
    }

    private Variable variable(Fields variables, int index) {
        return knownVariables.computeIfAbsent(variables.array(index), fields -> {
            OptionalInt tower = fields.optionalNumber(4);
            if (tower.orElse(0) < 0 || tower.orElse(0) >= TOWERS) {
                throw new IllegalArgumentException("No such tower");
            }
            return new Variable(
                    fields.text(0),
                    fields.text(1),
                    fields.optionalNumber(2),
                    fields.array(3).all(Fields::text),
                    tower);
        });
    }

    private void changeTowers(Fields lists) {
        List<List<Integer>> towers = lists.all((all, index) -> all.array(index).all(Fields::number));
        if (towers.size() != TOWERS) {
            throw new IllegalArgumentException("Not three towers");
        }
        if (startTowers.isEmpty()) {
            startTowers = Optional.of(towers);
        } else {
            changedTowers = Optional.of(towers);
        }
    }

    private Optional<SourceLine> place(int file, int line) {
        return file >= 0 && file < program.files().size() && line > 0
                ? Optional.of(new SourceLine(program.files().get(file), line))
                : Optional.empty();
    }

    private void cutAtLastEvent() {
        int bytes = events.isEmpty() ? 0 : events.get(events.size() - 1).state().bytes();
        cut = OptionalInt.of(cut.orElse(bytes));
    }

    /** The first is the outermost call, and each of the others is inside it. */
    List<Event> events() {
        return events;
    }

    List<Reading> readings() {
        return readings;
    }

    Optional<List<List<Integer>>> startTowers() {
        return startTowers;
    }

    boolean isWhole() {
        return cut.isEmpty();
    }

    /** How many bytes had been printed when the tracing ended. */
    int tracedBytes() {
        return cut.orElse(Integer.MAX_VALUE);
    }

    /** The line that was running at the end, if the trace goes that far. */
    Optional<SourceLine> lastLine() {
        return lastLine.filter(line -> isWhole());
    }

    /** How many bytes had been printed when it first found no more input. */
    OptionalInt firstStarved() {
        return firstStarved;
    }

    OptionalInt lastStarved() {
        return lastStarved;
    }

    Optional<End> end() {
        return end;
    }

    /** None if the trace is not whole, since any of them may have been called later. */
    List<Trace.Function> uncalled() {
        return functions.values().stream()
                .filter(declared -> isWhole() && !called.contains(declared))
                .filter(declared ->
                        !declared.isLambda() || !declared.function().name().equals("lambda"))
                .map(Declared::function)
                .filter(function -> !function.name().isEmpty())
                .sorted(Comparator.comparingInt((Trace.Function function) ->
                                program.files().indexOf(function.header().file()))
                        .thenComparingInt(function -> function.header().number()))
                .toList();
    }
}
