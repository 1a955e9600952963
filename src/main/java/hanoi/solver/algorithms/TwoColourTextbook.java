package hanoi.solver.algorithms;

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
        ColourSteps colourSteps = new ColourSteps(steps, 2);
        for (int i = n; i > 1; i--) {
            steps.pass("loop");
            colourSteps.pile("uncover", i - 1, A, B, C);
            colourSteps.moves("pair", "AB AB");
            colourSteps.pile("clear", i - 1, C, B, A);
            colourSteps.moves("settle", "BC");
        }
        colourSteps.moves("finish", "AB AC");
    }
}
