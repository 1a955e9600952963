package hanoi.program;

import hanoi.check.PrintedGame;
import hanoi.program.fault.MadeMove;
import hanoi.program.trace.Trace;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TraceWalk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cuts a program's output into lines for the checker, and ties each move that it reads to the step that printed it. */
final class PrintedMoves {
    private final List<Transcript.Line> lines;

    /** The steps that printed, by where they began. */
    private final NavigableMap<Integer, TraceStep> printers = new TreeMap<>();

    PrintedMoves(Trace trace) {
        lines = new Transcript(trace).lines();
        for (TraceStep step : TraceWalk.steps(trace)) {
            if (step.callee().isEmpty() && step.printed() > step.printedBefore()) {
                printers.put(step.printedBefore(), step);
            }
        }
    }

    /** The output, in which a prompt's line ends where the program read its answer. */
    String text() {
        return lines.stream()
                .map(line -> line.printed().replace('\r', ' ') + "\n")
                .collect(Collectors.joining());
    }

    /** The moves that the checker found in {@link #text}. */
    List<MadeMove> tie(PrintedGame game) {
        Pattern names = patternOf(game.pegNames());
        Map<Integer, List<PrintedGame.Entry>> byLine = game.entries().stream()
                .collect(Collectors.groupingBy(PrintedGame.Entry::line, LinkedHashMap::new, Collectors.toList()));
        List<MadeMove> moves = new ArrayList<>();
        byLine.forEach((line, entries) -> moves.addAll(tieLine(line, entries, names)));
        return moves;
    }

    /**
     * Several steps may have printed one line. Its pegs' names are shared out among its moves, from the right because a
     * heading may stand on the left. A move belongs to the step that printed its last name.
     */
    private List<MadeMove> tieLine(int number, List<PrintedGame.Entry> entries, Pattern names) {
        String line = lines.get(number - 1).printed();
        int start = lines.get(number - 1).start();
        List<Integer> places =
                names.matcher(line).results().map(MatchResult::start).toList();
        int share = places.size() / entries.size();
        List<MadeMove> moves = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            int last = places.size() - 1 - (entries.size() - 1 - i) * share;
            int end = share > 0 ? places.get(last) : (line.stripTrailing().length() - 1) * (i + 1) / entries.size();
            int source = share > 1 ? places.get(last - 1) : end;
            PrintedGame.Entry entry = entries.get(i);
            moves.add(new MadeMove(entry.move(), entry.disk(), printerOf(start + source), printerOf(start + end)));
        }
        return moves;
    }

    /** Where the pegs are numbers, every number is found, so that each move has as many as the next. */
    private static Pattern patternOf(List<String> names) {
        return Pattern.compile(names.stream()
                .map(name -> name.matches("\\d+") ? "\\d+" : "(?<![a-z])" + Pattern.quote(name) + "(?![a-z])")
                .collect(Collectors.joining("|")));
    }

    private Optional<TraceStep> printerOf(int place) {
        return Optional.ofNullable(printers.floorEntry(place))
                .map(Map.Entry::getValue)
                .filter(step -> place < step.printed());
    }
}
