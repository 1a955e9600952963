package hanoi.mode;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.model.Peg;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.timeline.Recording;
import hanoi.timeline.play.Player;
import java.util.Optional;

/** A mode that judges a student's work. It has a puzzle of its own, which the top bar sets while the mode is in use. */
public abstract sealed class JudgingMode implements Mode permits CheckMode, ProgramMode {
    /** Work comes back under the puzzle that is set now, so there is nowhere to return to. */
    final DiscardedWork discarded = new DiscardedWork((where, mode) -> {});

    final Player player;
    Assignment assignment = Assignment.OPEN;
    Setup setup;

    /** Kept apart from the assignment, so that it outlasts a visit to a puzzle that has no target. */
    boolean acceptsAnyTarget;

    JudgingMode(Setup setup) {
        this.setup = setup;
        player = new Player(Recording.from(setup.puzzle().start()));
    }

    /** Drops every verdict that was given under the old assignment, and gives new ones where that runs no program. */
    abstract void judgeAgain();

    public abstract Optional<Report> report();

    /** What the moves on the board are judged against. */
    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Player player() {
        return player;
    }

    public Assignment assignment() {
        return assignment;
    }

    /**
     * Sets the puzzle that work is judged against. If {@code exactly} is false, only the type of puzzle is used, and
     * the number of disks is inferred from the moves.
     */
    public void expect(Setup expected, boolean exactly) {
        boolean named = exactly || !expected.type().equals(Catalogue.types().get(0));
        Assignment next = assignment
                .withPuzzle(
                        Optional.of(expected.type()).filter(type -> named),
                        Optional.of(expected).filter(given -> exactly))
                .withTarget(expected.target().filter(peg -> !exactly && !expected.isDefault()));
        setup = expected;
        assign(acceptsAnyTarget && expected.target().isPresent() ? next.withAnyTarget() : next);
    }

    /** Sets the peg on which the tower must end. If {@code target} is empty, any will do. */
    public void requireTarget(Optional<Peg> target) {
        boolean exactly = assignment.setup().isPresent();
        acceptsAnyTarget = target.isEmpty();
        expect(Setup.of(setup.type(), puzzle().sizes()).withTarget(target), exactly);
    }

    public void assign(Assignment next) {
        assignment = next;
        acceptsAnyTarget |= next.anyTarget();
        judgeAgain();
    }

    /** Copies the puzzle and the target, and judges again by them. */
    void takeSettingsOf(JudgingMode other) {
        setup = other.setup;
        acceptsAnyTarget = other.acceptsAnyTarget;
        assign(other.assignment);
    }
}
