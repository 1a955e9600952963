package hanoi.solver.algorithms;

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
        ColourSteps colourSteps = new ColourSteps(steps, 3);
        steps.pass("test");
        if (n == 1) {
            colourSteps.moves("one", "AC AB CB AC BA");
            return;
        }
        colourSteps.pile("pile-1", n - 1, A, C, B);
        colourSteps.moves("moves-1", "AC AC");
        colourSteps.pile("pile-2", n - 1, B, C, A);
        colourSteps.moves("moves-2", "CB CB");
        colourSteps.pile("pile-3", n - 1, A, C, B);
        colourSteps.moves("moves-3", "AC");
        colourSteps.pile("pile-4", n - 1, B, A, C);
        colourSteps.moves("moves-4", "BA");
        ThreeColourTextbook.placeRemainingSizes(colourSteps, n - 1);
        colourSteps.moves("finish", "CA CB");
    }
}
