package hanoi.mode;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.support.BadInputException;
import hanoi.timeline.play.Flight;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The tray that the user holds, or has just let go. Holding is only a way of drawing: the tray stays in its position
 * until a mode accepts a move, so anything at all may interrupt it.
 */
public final class DragState {
    private static final double LIFT_SECONDS = 0.15;
    private static final double DROP_SECONDS = 0.3;
    private static final double REBOUND_SECONDS = 0.7;

    /** A place on the board whatever its size: {@code across} is a peg's index, {@code up} is 0 at the floor and 1 at the top. */
    public record BoardPoint(double across, double up) {}

    /**
     * A tray in the air.
     *
     * @param source the peg that it was taken from
     * @param pointer where it was dragged to, if it was
     * @param target the peg that it was let go over; empty while it is held
     * @param progress of the lift while it is held, and then of its way to where the position has it
     */
    public record Drag(Tray tray, Peg source, Optional<BoardPoint> pointer, Optional<Peg> target, double progress) {
        public boolean isHeld() {
            return target.isEmpty();
        }
    }

    private final Supplier<Mode> mode;
    private @Nullable Drag drag;
    private @Nullable Flight during;
    private double seconds = LIFT_SECONDS;

    DragState(Supplier<Mode> mode) {
        this.mode = mode;
    }

    /** The tray in the air. There is none once anything else has changed the board. */
    public Optional<Drag> drag() {
        return Optional.ofNullable(drag)
                .filter(current -> mode.get().player().flight().equals(during));
    }

    public Optional<Drag> held() {
        return drag().filter(Drag::isHeld);
    }

    /** A click on a peg, or its key: picks the top tray up, or puts the held one down. */
    public void touch(Peg peg) {
        if (held().isPresent()) {
            drop(peg);
        } else {
            grab(peg, Integer.MAX_VALUE);
        }
    }

    /** Picks up the tray at {@code level}, or the top one if that is as far as this mode reaches. */
    public void grab(Peg peg, int level) {
        if (mode.get() instanceof InteractiveMode interactive) {
            interactive.player().seek(interactive.player().destination());
            List<Tray> trays =
                    interactive.player().moment().position().tower(peg).trays();
            if (trays.isEmpty()) {
                throw new BadInputException("refusal.empty", peg);
            }
            int top = trays.size() - 1;
            begin(
                    new Drag(
                            trays.get(interactive.canTakeBuriedTrays() ? Math.max(0, Math.min(level, top)) : top),
                            peg,
                            Optional.empty(),
                            Optional.empty(),
                            0),
                    LIFT_SECONDS);
        }
    }

    public void dragTo(BoardPoint place) {
        held().ifPresent(held -> drag = new Drag(held.tray(), held.source(), Optional.of(place), Optional.empty(), 1));
    }

    /** Lets go over {@code peg}. Over the tray's own peg that is no move, only a change of mind. */
    public void drop(Peg peg) {
        Drag held = held().orElse(null);
        if (held != null && mode.get() instanceof InteractiveMode interactive) {
            drag = null;
            if (!peg.equals(held.source())) {
                interactive.tryMove(held.tray(), new Move(held.source(), peg));
            }
            boolean taken =
                    interactive.player().moment().position().tower(peg).trays().contains(held.tray());
            begin(
                    new Drag(held.tray(), held.source(), held.pointer(), Optional.of(peg), 0),
                    taken ? DROP_SECONDS : REBOUND_SECONDS);
        }
    }

    /** Shows the top tray of a peg going for another and flying back. */
    public void rebound(Move move) {
        Tower source = mode.get().player().moment().position().tower(move.from());
        if (!source.isEmpty()) {
            begin(
                    new Drag(source.top(), move.from(), Optional.empty(), Optional.of(move.to()), 0),
                    2 * REBOUND_SECONDS);
        }
    }

    /** Puts back whatever is held. */
    public void putBack() {
        held().ifPresent(held -> drop(held.source()));
    }

    void clear() {
        drag = null;
    }

    boolean isMoving() {
        return drag().filter(current -> current.progress() < 1).isPresent();
    }

    void tick(double elapsed) {
        drag = drag().map(old -> new Drag(
                        old.tray(),
                        old.source(),
                        old.pointer(),
                        old.target(),
                        Math.min(1, old.progress() + elapsed / seconds)))
                .filter(next -> next.isHeld() || next.progress() < 1)
                .orElse(null);
    }

    private void begin(Drag next, double duration) {
        drag = next;
        seconds = duration;
        during = mode.get().player().flight();
    }
}
