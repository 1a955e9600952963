package hanoi.solver.algorithms;

import static hanoi.model.Peg.A;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Moment;
import hanoi.timeline.StepRecorder;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Makes the classic moves with a loop instead of recursion. Write each move's number in binary: the position of its
 * lowest 1 bit is the disk to move. Each disk always goes round the pegs in the same direction.
 */
public record Iterative(int n, Peg spare, Peg target) implements Call {
    @Override
    public void emit(StepRecorder steps) {
        steps.set("m", moment -> Optional.of(round(moment)));
        steps.set(
                "disk",
                moment -> moment.tag().equals("loop")
                        ? Optional.empty()
                        : Optional.of(BigInteger.valueOf(round(moment).getLowestSetBit() + 1L)));
        new Rounds(n, A, spare, target).emit(steps);
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("iterate", n, List.of());
    }

    /** The number of the move that the loop is about to make, or has just made. */
    private static BigInteger round(Moment moment) {
        return moment.trayMove().isPresent() ? moment.moves() : moment.moves().add(BigInteger.ONE);
    }

    /**
     * The 2^n − 1 rounds of the loop in which only the n lowest bits of the move number change. Describing the loop as
     * two halves around a middle round lets a timeline skip through it, as it does through a recursion.
     */
    private record Rounds(int n, Peg from, Peg via, Peg to) implements Call {
        @Override
        public void emit(StepRecorder steps) {
            TowerSteps plan = TowerSteps.begin(steps, n, from, to);
            if (n > 1) {
                plan.park(via);
                steps.call("loop", new Rounds(n - 1, from, to, via));
            }
            plan.largest(to);
            steps.pass("loop");
            steps.pass("disk");
            steps.pass("target");
            steps.move("move", from, to);
            if (n > 1) {
                plan.follow(to);
                steps.call("loop", new Rounds(n - 1, via, from, to));
            }
        }

        @Override
        public CallSignature signature() {
            return new Iterative(n, via, to).signature();
        }

        @Override
        public boolean inline() {
            return true;
        }
    }
}
