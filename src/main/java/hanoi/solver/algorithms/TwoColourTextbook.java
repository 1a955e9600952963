package hanoi.solver.algorithms;

import static hanoi.model.Colour.BLUE;
import static hanoi.model.Colour.YELLOW;
import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.timeline.StepRecorder;

/**
 * Separates two colours by taking each pair of equal trays to its final pegs, largest first. It takes 2^(n+2) − n − 5
 * moves.
 */
public record TwoColourTextbook(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        for (int i = n; i > 1; i--) {
            ColourSteps pair = ColourSteps.settle(steps, 2, i);
            steps.set("i", i);
            steps.pass("loop");
            pair.park("uncover", A, C, "reason.uncover-pair");
            pair.several("pair", 2, A, B, "reason.yellow-below");
            pair.clear("clear", C, A, BLUE);
            pair.one("settle", BLUE, B, C, "reason.settled");
        }
        steps.unset("i");
        smallestPair(steps);
    }

    /** Nothing is smaller, so nothing has to be parked. */
    static void smallestPair(StepRecorder steps) {
        ColourSteps pair = ColourSteps.settle(steps, 2, 1);
        pair.one("last-yellow", YELLOW, A, B, "reason.home");
        pair.one("last-blue", BLUE, A, C, "reason.home");
    }
}
