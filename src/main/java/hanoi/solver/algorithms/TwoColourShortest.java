package hanoi.solver.algorithms;

import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.timeline.StepRecorder;

/**
 * Separates two colours two sizes at a time, which saves one move for every two sizes compared with
 * {@link TwoColourTextbook}. It takes 2^(n+2) − n − 5 − ⌊n/2⌋ moves.
 */
public record TwoColourShortest(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        ColourSteps colourSteps = new ColourSteps(steps, 2);
        steps.pass("test-one");
        if (n == 1) {
            colourSteps.moves("one", "AB AC");
            return;
        }
        steps.pass("test-two");
        if (n == 2) {
            colourSteps.moves("two", "AC AC AB CA CB AB AC BC");
            return;
        }
        colourSteps.pile("pile-1", n - 1, A, B, C);
        colourSteps.moves("moves-1", "AB");
        colourSteps.pile("pile-2", n - 2, C, A, B);
        colourSteps.moves("moves-2", "CA CA");
        colourSteps.pile("pile-3", n - 2, B, A, C);
        colourSteps.moves("moves-3", "AB AB");
        colourSteps.pile("pile-4", n - 2, C, A, B);
        colourSteps.moves("moves-4", "AC");
        colourSteps.pile("pile-5", n - 2, B, C, A);
        colourSteps.moves("moves-5", "BC");
        steps.call("rest", new TwoColourShortest(n - 2));
    }
}
