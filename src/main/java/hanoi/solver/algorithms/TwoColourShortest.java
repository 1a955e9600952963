package hanoi.solver.algorithms;

import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.timeline.StepRecorder;

/** Settles two sizes at a time, which saves a move on each two: 2^(n+2) − n − 5 − ⌊n/2⌋ moves. */
public record TwoColourShortest(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        ColourSteps script = new ColourSteps(steps, 2);
        steps.pass("test-one");
        if (n == 1) {
            script.moves("one", "AB AC");
            return;
        }
        steps.pass("test-two");
        if (n == 2) {
            script.moves("two", "AC AC AB CA CB AB AC BC");
            return;
        }
        script.pile("pile-1", n - 1, A, B, C);
        script.moves("moves-1", "AB");
        script.pile("pile-2", n - 2, C, A, B);
        script.moves("moves-2", "CA CA");
        script.pile("pile-3", n - 2, B, A, C);
        script.moves("moves-3", "AB AB");
        script.pile("pile-4", n - 2, C, A, B);
        script.moves("moves-4", "AC");
        script.pile("pile-5", n - 2, B, C, A);
        script.moves("moves-5", "BC");
        steps.call("rest", new TwoColourShortest(n - 2));
    }
}
