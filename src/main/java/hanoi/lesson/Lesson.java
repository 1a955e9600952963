package hanoi.lesson;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.Algorithm;
import hanoi.solver.Guide;
import hanoi.solver.Rerun;
import hanoi.solver.Setup;
import hanoi.solver.Variant;
import hanoi.timeline.Grain;
import hanoi.timeline.Player;
import hanoi.timeline.Stepper;
import hanoi.timeline.Timeline;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The puzzle in front of the class, what they are doing with it, and how far they have got in each mode. */
public final class Lesson {
    private final Focus focus = new Focus();
    private final Errands errands = new Errands();
    private final Hand hand = new Hand(this::activity);
    private Watching watching;
    private Predicting predicting;
    private @Nullable Attempt attempt;
    private @Nullable Arranging arranging;
    private @Nullable Review review;
    private @Nullable Stepper stepper;
    private Mode mode = Mode.WATCH;
    private Stride stride = Stride.MOVE;

    public Lesson(Setup setup) {
        watching = new Watching(setup, new Player(setup.timeline()), focus);
        predicting = new Predicting(watching);
    }

    public Mode mode() {
        return arranging != null ? Mode.ARRANGE : mode;
    }

    public Activity activity() {
        return switch (mode()) {
            case WATCH -> watching;
            case PREDICT -> predicting;
            case TRY -> attempt();
            case CHECK -> review();
            case ARRANGE -> arranging();
        };
    }

    public Attempt attempt() {
        if (attempt == null) {
            attempt = new Attempt(watching.setup(), errands);
        }
        return attempt;
    }

    public Review review() {
        if (review == null) {
            review = new Review(watching.setup(), errands);
        }
        return review;
    }

    /** Only while in that mode. */
    public Arranging arranging() {
        return Objects.requireNonNull(arranging);
    }

    /** What has been chosen. A text being checked has a setup of its own, which may have been inferred from it. */
    public Setup setup() {
        return mode() == Mode.CHECK ? review().setup() : watching.setup();
    }

    public Puzzle puzzle() {
        return activity().puzzle();
    }

    public Player player() {
        return activity().player();
    }

    /** A setup whose solution is the moves on the transport, whoever made them. */
    public Setup shownSetup() {
        return player().equals(watching.player())
                ? setup()
                : new Setup(setup().variant(), puzzle(), new Rerun(player().timeline()));
    }

    /** The solver's own timeline, whatever the mode. */
    public Timeline solution() {
        return watching.player().timeline();
    }

    public Stepper stepper() {
        if (stepper == null || !stepper.drives(player())) {
            stepper = new Stepper(player());
        }
        return stepper;
    }

    public Focus focus() {
        return focus;
    }

    public Hand hand() {
        return hand;
    }

    public Errands errands() {
        return errands;
    }

    public boolean isSolved() {
        return activity().isSolved();
    }

    public boolean isMoving() {
        return hand.isMoving() || player().isMoving();
    }

    public void tick(double seconds) {
        player().tick(seconds);
        hand.tick(seconds);
    }

    /** For those whom motion troubles: whatever has begun to fly arrives at once. */
    public void setGliding(boolean wanted) {
        player().setGliding(wanted);
        if (!wanted) {
            hand.tick(Double.MAX_VALUE);
            if (!player().isPlaying()) {
                player().seek(player().destination());
            }
        }
    }

    public Stride stride() {
        return stride;
    }

    public void setStride(Stride wanted) {
        stride = wanted;
        watching.player().setGrain(wanted == Stride.LINE ? Grain.LINE : Grain.MOVE);
    }

    /** One press of the clicker. */
    public void forward() {
        if (stepsOver()) {
            stepper().over();
        } else {
            activity().forward();
        }
    }

    public void back() {
        if (stepsOver()) {
            stepper().back();
        } else {
            activity().back();
        }
    }

    private boolean stepsOver() {
        return stride == Stride.CALL && mode() == Mode.WATCH;
    }

    /** Changes mode, and leaves the old one at rest where it was. An arrangement is kept, and becomes the puzzle. */
    public void enter(Mode next) {
        if (next == mode()) {
            return;
        }
        Player left = player();
        left.seek(left.destination());
        hand.clear();
        Arranging done = arranging;
        Setup before = setup();
        arranging = next == Mode.ARRANGE ? new Arranging(before) : null;
        mode = next == Mode.ARRANGE ? mode : next;
        if (done != null && !done.puzzle().equals(setup().puzzle())) {
            choose(done.draft());
        }
        player().setSpeed(left.speed());
    }

    /** Back to the mode that arranging was begun from. */
    public void finishArranging() {
        enter(mode);
    }

    /** Goes to where the text being checked went wrong, and acts that move out. */
    public void showMistake() {
        review().seekMistake();
        review().suggestion().ifPresent(hand::rebound);
    }

    /** Begins a new attempt from the puzzle's start. */
    public void tryAfresh() {
        tryFrom(() -> watching.puzzle().start());
    }

    /** Begins a new attempt from the position being watched. */
    public void tryFromWatched() {
        tryFrom(() -> watching.player().destination().position());
    }

    /** The start is asked for only in Try mode, because leaving an arrangement can change the puzzle. */
    private void tryFrom(Supplier<Position> start) {
        enter(Mode.TRY);
        hand.clear();
        attempt = new Attempt(setup().from(start.get()), errands);
    }

    /** Starts over with another setup, after a search if it needs one. Choosing the present one changes nothing. */
    public void choose(Setup next) {
        if (mode() == Mode.CHECK) {
            review().expect(next, true);
            return;
        }
        errands.cancel(Errands.Kind.SOLUTION);
        if (next.equals(setup())) {
            return;
        }
        if (next.needsSearch()) {
            errands.start(
                    Errands.Kind.SOLUTION,
                    progress -> Guide.to(next.puzzle(), progress)
                            .routeFrom(next.puzzle().start()),
                    route -> load(next, route));
        } else {
            load(next, next.timeline());
        }
    }

    private void load(Setup next, Timeline timeline) {
        if (!next.puzzle().equals(watching.puzzle())) {
            if (review != null) {
                review.expect(next, !next.isUsual());
            }
            errands.cancel(Errands.Kind.GUIDE);
            attempt = null;
            arranging = arranging == null ? null : new Arranging(next);
        }
        hand.clear();
        watching.player().load(timeline);
        watching = new Watching(next, watching.player(), focus);
        predicting = new Predicting(watching);
    }

    /** Changes the puzzle, keeping the number of sizes and the kind of solver where it has them. */
    public void choose(Variant variant) {
        if (mode() == Mode.CHECK) {
            review().expect(Setup.of(variant, variant.usualSizes()), false);
        } else if (!variant.equals(setup().variant())) {
            choose(variant, setup().puzzle().sizes());
        }
    }

    public void chooseSizes(int sizes) {
        if (Math.max(1, Math.min(setup().variant().mostSizes(), sizes))
                != setup().puzzle().sizes()) {
            choose(setup().variant(), sizes);
        }
    }

    private void choose(Variant variant, int sizes) {
        Setup usual = Setup.of(variant, Math.max(1, Math.min(variant.mostSizes(), sizes)));
        Optional<String> kind = setup().algorithm().map(Algorithm::name);
        choose(variant.solvers().stream()
                .filter(solver -> kind.equals(Optional.of(solver.name())))
                .findFirst()
                .map(usual::with)
                .orElse(usual));
    }
}
