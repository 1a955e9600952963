package hanoi.solver.algorithms;

import static hanoi.model.Colour.BLUE;
import static hanoi.model.Colour.RED;
import static hanoi.model.Colour.YELLOW;
import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.timeline.StepRecorder;

/**
 * Separates three colours by putting the three largest trays on their final pegs, and then distributing the rest from
 * C. It takes 9·2^n − 3n − 6 moves for n ≥ 2.
 */
public record ThreeColourTextbook(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        ColourSteps largest = ColourSteps.settle(steps, 3, n);
        steps.pass("test");
        if (n == 1) {
            largest.several("one-1", 2, A, B, "reason.off-blue");
            largest.one("one-2", BLUE, A, C, "reason.home");
            largest.one("one-3", YELLOW, B, C, "reason.waits");
            largest.one("one-4", RED, B, A, "reason.home");
            largest.one("one-5", YELLOW, C, B, "reason.home");
            return;
        }
        largest.park("uncover-three", A, C, "reason.uncover-three");
        largest.several("turn", 3, A, B, "reason.blue-on-top");
        largest.clear("clear-c", C, A, BLUE);
        largest.several("turn-back", 3, B, C, "reason.blue-below");
        largest.clear("clear-a", A, B, RED);
        largest.several("red-home", 2, C, A, "reason.red-below");
        largest.clear("clear-b", B, C, YELLOW);
        largest.one("yellow-home", YELLOW, A, B, "reason.rest-on-c");
        deal(steps, n - 1);
        ColourSteps smallest = ColourSteps.settle(steps, 3, 1);
        smallest.several("last-two", 2, C, A, "reason.red-below");
        smallest.one("last-yellow", YELLOW, A, B, "reason.home");
    }

    /**
     * The loop that both three-colour algorithms end with. The smaller sizes stand on C with each blue already lowest, so
     * only red and yellow have to be dealt out. It leaves size 1 to its caller.
     */
    static void deal(StepRecorder steps, int sizes) {
        for (int i = sizes; i > 1; i--) {
            ColourSteps size = ColourSteps.settle(steps, 3, i);
            steps.set("i", i);
            steps.pass("loop");
            size.park("uncover", C, B, "reason.uncover-two");
            size.several("pair", 2, C, A, "reason.red-below");
            size.clear("clear", B, C, YELLOW);
            size.one("settle", YELLOW, A, B, "reason.rest-on-c");
        }
        steps.unset("i");
    }
}
