package hanoi.program.trace;

import hanoi.support.Message;
import java.util.List;
import java.util.Optional;

/**
 * What one run of a program did.
 *
 * @param root the Python file's own lines, or Java's {@code main}; empty if no line ran
 * @param output all that it printed, with {@code \n} at the ends of lines, and without what it read
 * @param readings what it read, in order
 * @param startTowers the three lists that may be the towers, as they were when a call was first given them
 * @param isWhole false if the program went on untraced past the limit, so that the calls cover only the start of the output
 * @param uncalled the functions that it declares and never calls
 */
public record Trace(
        Optional<TracedCall> root,
        String output,
        List<Reading> readings,
        Optional<List<List<Integer>>> startTowers,
        boolean isWhole,
        List<Function> uncalled,
        Ending ending) {
    /** The trace of a program that never started. */
    public static Trace notRun(Message reason) {
        Ending ending = new Ending(Ending.Kind.NOT_RUN, reason, Optional.empty(), false);
        return new Trace(Optional.empty(), "", List.of(), Optional.empty(), true, List.of(), ending);
    }

    /** A line of input, which was read when {@code printed} characters had been printed. */
    public record Reading(int printed, String text) {}

    /** A function that the program declares. */
    public record Function(String name, List<String> parameters, SourceLine header) {}
}
