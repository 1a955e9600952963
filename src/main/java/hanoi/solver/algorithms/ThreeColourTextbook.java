package hanoi.solver.algorithms;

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
        ColourSteps colourSteps = new ColourSteps(steps, 3);
        steps.pass("test");
        if (n == 1) {
            colourSteps.moves("one", "AB AB AC BC BA CB");
            return;
        }
        colourSteps.pile("pile-1", n - 1, A, B, C);
        colourSteps.moves("moves-1", "AB AB AB");
        colourSteps.pile("pile-2", n - 1, C, B, A);
        colourSteps.moves("moves-2", "BC BC BC");
        colourSteps.pile("pile-3", n - 1, A, C, B);
        colourSteps.moves("moves-3", "CA CA");
        colourSteps.pile("pile-4", n - 1, B, A, C);
        colourSteps.moves("moves-4", "AB");
        placeRemainingSizes(colourSteps, n - 1);
        colourSteps.moves("finish", "CA CA AB");
    }

    /**
     * The last loop of both three-colour algorithms. It takes every size but the smallest from a tower on C to its
     * final pegs.
     */
    static void placeRemainingSizes(ColourSteps colourSteps, int sizes) {
        for (int i = sizes; i > 1; i--) {
            colourSteps.steps().pass("loop");
            colourSteps.pile("uncover", i - 1, C, A, B);
            colourSteps.moves("pair", "CA CA");
            colourSteps.pile("clear", i - 1, B, A, C);
            colourSteps.moves("settle", "AB");
        }
    }
}
