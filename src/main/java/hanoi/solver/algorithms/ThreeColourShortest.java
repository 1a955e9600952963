package hanoi.solver.algorithms;

import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.timeline.StepRecorder;

/** Saves three moves on the largest size and one on the smallest: 9·2^n − 3n − 10 moves. */
public record ThreeColourShortest(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        ColourSteps script = new ColourSteps(steps, 3);
        steps.pass("test");
        if (n == 1) {
            script.moves("one", "AC AB CB AC BA");
            return;
        }
        script.pile("pile-1", n - 1, A, C, B);
        script.moves("moves-1", "AC AC");
        script.pile("pile-2", n - 1, B, C, A);
        script.moves("moves-2", "CB CB");
        script.pile("pile-3", n - 1, A, C, B);
        script.moves("moves-3", "AC");
        script.pile("pile-4", n - 1, B, A, C);
        script.moves("moves-4", "BA");
        ThreeColourTextbook.deal(script, n - 1);
        script.moves("finish", "CA CB");
    }
}
