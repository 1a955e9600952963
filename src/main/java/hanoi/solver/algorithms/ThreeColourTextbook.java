package hanoi.solver.algorithms;

import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.timeline.StepRecorder;

/** Settles the largest three trays, then deals out the rest from C: 9·2^n − 3n − 6 moves for n ≥ 2. */
public record ThreeColourTextbook(int n) implements SeparateCall {
    @Override
    public void emit(StepRecorder steps) {
        ColourSteps script = new ColourSteps(steps, 3);
        steps.pass("test");
        if (n == 1) {
            script.moves("one", "AB AB AC BC BA CB");
            return;
        }
        script.pile("pile-1", n - 1, A, B, C);
        script.moves("moves-1", "AB AB AB");
        script.pile("pile-2", n - 1, C, B, A);
        script.moves("moves-2", "BC BC BC");
        script.pile("pile-3", n - 1, A, C, B);
        script.moves("moves-3", "CA CA");
        script.pile("pile-4", n - 1, B, A, C);
        script.moves("moves-4", "AB");
        deal(script, n - 1);
        script.moves("finish", "CA CA AB");
    }

    /** The loop that both three-colour algorithms end with: settles every size of a tower on C but the smallest. */
    static void deal(ColourSteps script, int sizes) {
        for (int i = sizes; i > 1; i--) {
            script.steps().pass("loop");
            script.pile("uncover", i - 1, C, A, B);
            script.moves("pair", "CA CA");
            script.pile("clear", i - 1, B, A, C);
            script.moves("settle", "AB");
        }
    }
}
