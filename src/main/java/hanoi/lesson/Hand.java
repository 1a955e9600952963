package hanoi.lesson;

import hanoi.model.BadInput;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.timeline.Flight;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The tray that the user holds, or has just let go. Holding is only a way of drawing: the tray stays in its position
 * until an activity accepts a move, so anything at all may interrupt it.
 */
public final class Hand {
    private static final double LIFT_SECONDS = 0.15;
    private static final double DROP_SECONDS = 0.3;
    private static final double REBOUND_SECONDS = 0.7;

    /** A place on the board whatever its size: {@code across} is a peg's index, {@code up} is 0 at the floor and 1 at the top. */
    public record Place(double across, double up) {}

    /**
     * A tray in the air.
     *
     * @param source the peg that it was taken from
     * @param pointer where it was dragged to, if it was
     * @param target the peg that it was let go over; empty while it is held
     * @param progress of the lift while it is held, and then of its way to where the position has it
     */
    public record Grip(Tray tray, Peg source, Optional<Place> pointer, Optional<Peg> target, double progress) {
        public boolean isHeld() {
            return target.isEmpty();
        }
    }

    private final Supplier<Activity> activity;
    private @Nullable Grip grip;
    private @Nullable Flight during;
    private double seconds = LIFT_SECONDS;

    Hand(Supplier<Activity> activity) {
        this.activity = activity;
    }

    /** The grip lapses as soon as anything else changes the board. */
    public Optional<Grip> grip() {
        if (!activity.get().player().flight().equals(during)) {
            grip = null;
        }
        return Optional.ofNullable(grip);
    }

    public Optional<Grip> held() {
        return grip().filter(Grip::isHeld);
    }

    /** A click on a peg, or its key: picks the top tray up, or puts the held one down. */
    public void touch(Peg peg) {
        if (held().isPresent()) {
            drop(peg);
        } else {
            grab(peg, Integer.MAX_VALUE);
        }
    }

    /** Picks up the tray at {@code level}, or the top one if that is as far as this activity reaches. */
    public void grab(Peg peg, int level) {
        if (activity.get() instanceof Handwork work) {
            work.player().seek(work.player().destination());
            List<Tray> trays = work.player().moment().position().tower(peg).trays();
            if (trays.isEmpty()) {
                throw new BadInput("refusal.empty", peg);
            }
            int top = trays.size() - 1;
            begin(
                    new Grip(
                            trays.get(work.reachesUnder() ? Math.max(0, Math.min(level, top)) : top),
                            peg,
                            Optional.empty(),
                            Optional.empty(),
                            0),
                    LIFT_SECONDS);
        }
    }

    public void dragTo(Place place) {
        held().ifPresent(held -> grip = new Grip(held.tray(), held.source(), Optional.of(place), Optional.empty(), 1));
    }

    /** Lets go over {@code peg}. Over the tray's own peg that is no move, only a change of mind. */
    public void drop(Peg peg) {
        Grip held = held().orElse(null);
        if (held != null && activity.get() instanceof Handwork work) {
            grip = null;
            if (!peg.equals(held.source())) {
                work.offer(held.tray(), new Move(held.source(), peg));
            }
            boolean taken = work.player().moment().position().tower(peg).trays().contains(held.tray());
            begin(
                    new Grip(held.tray(), held.source(), held.pointer(), Optional.of(peg), 0),
                    taken ? DROP_SECONDS : REBOUND_SECONDS);
        }
    }

    /** Shows the top tray of a peg going for another and flying back. */
    void rebound(Move move) {
        Tower source = activity.get().player().moment().position().tower(move.from());
        if (!source.isEmpty()) {
            begin(
                    new Grip(source.top(), move.from(), Optional.empty(), Optional.of(move.to()), 0),
                    2 * REBOUND_SECONDS);
        }
    }

    /** Puts back whatever is held. */
    public void putBack() {
        held().ifPresent(held -> drop(held.source()));
    }

    void clear() {
        grip = null;
    }

    boolean isMoving() {
        return grip().filter(current -> current.progress() < 1).isPresent();
    }

    void tick(double elapsed) {
        grip = grip().map(old -> new Grip(
                        old.tray(),
                        old.source(),
                        old.pointer(),
                        old.target(),
                        Math.min(1, old.progress() + elapsed / seconds)))
                .filter(next -> next.isHeld() || next.progress() < 1)
                .orElse(null);
    }

    private void begin(Grip next, double duration) {
        grip = next;
        seconds = duration;
        during = activity.get().player().flight();
    }
}
