package hanoi.solver.algorithms;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.timeline.StepRecorder;

/** Lets a colour algorithm be written as its listing reads: piles, and short runs of single moves. */
record ColourSteps(StepRecorder steps, int colours) {
    void pile(String line, int n, Peg from, Peg via, Peg to) {
        steps.call(line, new Pile(colours, n, from, via, to));
    }

    /** Moves written as in {@code "AB AB"}. */
    void moves(String line, String pairs) {
        Move.list(pairs).forEach(move -> steps.move(line, move.from(), move.to()));
    }
}
