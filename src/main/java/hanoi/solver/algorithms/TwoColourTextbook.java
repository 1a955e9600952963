package hanoi.solver.algorithms;

import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.timeline.StepRecorder;

/** Settles one pair after another, largest first: 2^(n+2) − n − 5 moves. */
public record TwoColourTextbook(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        ColourSteps script = new ColourSteps(steps, 2);
        for (int i = n; i > 1; i--) {
            steps.pass("loop");
            script.pile("uncover", i - 1, A, B, C);
            script.moves("pair", "AB AB");
            script.pile("clear", i - 1, C, B, A);
            script.moves("settle", "BC");
        }
        script.moves("finish", "AB AC");
    }
}
