package hanoi.program.trace;

import java.util.List;
import java.util.Optional;

/**
 * One step of a call: a line that ran, or a line that called one of the student's functions. A line that makes two calls,
 * or makes one and then prints, is two steps.
 *
 * @param number its place among all the steps of the trace, in the order in which they began
 * @param printedBefore how many characters of the output had been printed when it began. A step that calls prints nothing itself.
 * @param printed how many had been printed when it ended
 * @param variables the call's parameters and variables when it ended
 * @param towers the three lists that may be the towers, each as the disks' numbers in the list's order, if this step changed them
 */
public record TraceStep(
        int number,
        int line,
        Optional<TracedCall> callee,
        int printedBefore,
        int printed,
        List<Variable> variables,
        Optional<List<List<Integer>>> towers) {}
