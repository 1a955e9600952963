package hanoi.solver.algorithms;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.timeline.StepRecorder;

/**
 * Shorthand for the colour algorithms, which consist of {@link Pile} calls and short runs of single moves. It lets each
 * be written line for line like its source listing.
 */
record ColourSteps(StepRecorder steps, int colours) {
    void pile(String tag, int n, Peg from, Peg via, Peg to) {
        steps.call(tag, new Pile(colours, n, from, via, to));
    }

    /** Records moves written as pairs of peg letters, such as {@code "AB AB"}. */
    void moves(String tag, String pairs) {
        Move.parseAll(pairs).forEach(move -> steps.move(tag, move.from(), move.to()));
    }
}
