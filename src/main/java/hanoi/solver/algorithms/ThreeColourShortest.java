package hanoi.solver.algorithms;

import static hanoi.model.Colour.BLUE;
import static hanoi.model.Colour.RED;
import static hanoi.model.Colour.YELLOW;
import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.timeline.StepRecorder;

/**
 * Separates three colours in 9·2^n − 3n − 10 moves. Compared with {@link ThreeColourTextbook}, it saves three moves on
 * the largest size and one on the smallest.
 */
public record ThreeColourShortest(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        ColourSteps largest = ColourSteps.settle(steps, 3, n);
        steps.pass("test");
        if (n == 1) {
            largest.one("one-1", RED, A, C, "reason.waits");
            largest.one("one-2", YELLOW, A, B, "reason.home");
            largest.one("one-3", RED, C, B, "reason.waits");
            largest.one("one-4", BLUE, A, C, "reason.home");
            largest.one("one-5", RED, B, A, "reason.home");
            return;
        }
        largest.park("uncover-three", A, B, "reason.uncover-three");
        largest.several("turn", 2, A, C, "reason.off-blue");
        largest.clear("clear-b", B, A, YELLOW);
        largest.several("turn-back", 2, C, B, "reason.yellow-under-red");
        largest.uncover("uncover-blue", A, B, BLUE);
        largest.one("blue-home", BLUE, A, C, "reason.only-move");
        largest.uncover("uncover-red", B, C, RED);
        largest.one("red-home", RED, B, A, "reason.rest-on-c");
        ThreeColourTextbook.deal(steps, n - 1);
        ColourSteps smallest = ColourSteps.settle(steps, 3, 1);
        smallest.one("last-red", RED, C, A, "reason.home");
        smallest.one("last-yellow", YELLOW, C, B, "reason.home");
    }
}
