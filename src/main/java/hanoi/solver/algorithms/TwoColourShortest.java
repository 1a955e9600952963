package hanoi.solver.algorithms;

import static hanoi.model.Colour.BLUE;
import static hanoi.model.Colour.YELLOW;
import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.model.Tray;
import hanoi.support.Message;
import hanoi.timeline.StepRecorder;

/**
 * Separates two colours two sizes at a time, which saves one move for every two sizes compared with
 * {@link TwoColourTextbook}. It takes 2^(n+2) − n − 5 − ⌊n/2⌋ moves.
 */
public record TwoColourShortest(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        steps.pass("test-one");
        if (n == 1) {
            TwoColourTextbook.smallestPair(steps);
            return;
        }
        steps.stage(Message.of("stage.sizes", n, n - 1));
        ColourSteps large = new ColourSteps(steps, 2, n);
        ColourSteps next = new ColourSteps(steps, 2, n - 1);
        steps.pass("test-two");
        if (n == 2) {
            next.several("two-1", 2, A, C, "reason.uncover-large");
            large.one("two-2", YELLOW, A, B, "reason.straight-home");
            next.one("two-3", BLUE, C, A, "reason.waits");
            next.one("two-4", YELLOW, C, B, "reason.home");
            next.one("two-5", BLUE, A, B, "reason.waits");
            large.one("two-6", BLUE, A, C, "reason.home");
            next.one("two-7", BLUE, B, C, "reason.home");
            return;
        }
        large.park("uncover", A, C, "reason.uncover-pair");
        large.one("large-yellow", YELLOW, A, B, "reason.straight-home");
        next.park("uncover-next", C, B, "reason.uncover-next");
        next.several("turn-back", 2, C, A, "reason.onto-blue");
        next.clear("clear-b", B, C, YELLOW);
        next.several("turn-again", 2, A, B, "reason.frees-blue");
        next.clear("clear-c", C, B, new Tray(n, BLUE));
        large.one("large-blue", BLUE, A, C, "reason.home");
        next.uncover("uncover-blue", B, A, BLUE);
        next.one("next-blue", BLUE, B, C, "reason.two-settled");
        steps.continueWith("rest", new TwoColourShortest(n - 2));
    }
}
