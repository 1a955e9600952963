package hanoi.lesson;

import hanoi.model.Puzzle;
import hanoi.solver.Setup;
import hanoi.solver.Variant;
import hanoi.timeline.Player;
import hanoi.timeline.Stepper;

/** The puzzle in front of the class, and how far into its solution they are. */
public final class Lesson {
    private final Player player;
    private final Focus focus = new Focus();
    private Stepper stepper;
    private Setup setup;

    public Lesson(Setup setup) {
        this.setup = setup;
        player = new Player(setup.timeline());
        stepper = new Stepper(player);
    }

    public Setup setup() {
        return setup;
    }

    public Puzzle puzzle() {
        return setup.puzzle();
    }

    public Player player() {
        return player;
    }

    public Stepper stepper() {
        return stepper;
    }

    public Focus focus() {
        return focus;
    }

    /** Starts over with another setup. Choosing the present one again changes nothing. */
    public void choose(Setup next) {
        if (!next.equals(setup)) {
            setup = next;
            player.load(next.timeline());
            stepper = new Stepper(player);
        }
    }

    /** Changes the puzzle, keeping the number of sizes and the kind of solver where it has them. */
    public void choose(Variant variant) {
        if (!variant.equals(setup.variant())) {
            choose(variant, puzzle().sizes());
        }
    }

    public void chooseSizes(int sizes) {
        choose(setup.variant(), sizes);
    }

    private void choose(Variant variant, int sizes) {
        Setup usual = Setup.of(variant, Math.max(1, Math.min(variant.mostSizes(), sizes)));
        choose(variant.solvers().stream()
                .filter(solver -> solver.name().equals(setup.solver().name()))
                .findFirst()
                .map(usual::with)
                .orElse(usual));
    }

    /** Whether the last tray has come to rest in the goal. */
    public boolean isSolved() {
        return player.flight().landed() && player.moment().position().equals(puzzle().goal());
    }
}
