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
 * The tray that the user is holding, or has just let go of. Holding a tray only changes how it is drawn: the position
 * stays the same until the mode accepts a move, so a drag can safely be interrupted at any time.
 */
public final class DragState {
    private static final double LIFT_SECONDS = 0.15;
    private static final double DROP_SECONDS = 0.3;
    private static final double REBOUND_SECONDS = 0.7;

    /**
     * A point on the board that does not depend on the window's size. {@code across} is measured in pegs (0 is the
     * first peg), and {@code up} runs from 0 at the floor to 1 at the top.
     */
    public record BoardPoint(double across, double up) {}

    /**
     * A tray in the air.
     *
     * @param source the peg that it was taken from
     * @param pointer where it was dragged to; empty if it was picked up by a click or a key
     * @param target the peg that it was dropped on; empty while it is held
     * @param progress from 0 to 1: of the lift while the tray is held, and of the fall or rebound after it is dropped
     */
    public record Drag(Tray tray, Peg source, Optional<BoardPoint> pointer, Optional<Peg> target, double progress) {
        public boolean isHeld() {
            return target.isEmpty();
        }
    }

    private final Supplier<Mode> mode;
    private @Nullable Drag drag;
    private @Nullable Flight flightAtStart;
    private double durationSeconds = LIFT_SECONDS;

    DragState(Supplier<Mode> mode) {
        this.mode = mode;
    }

    /** The tray in the air, if any. A drag ends as soon as anything else changes the board. */
    public Optional<Drag> drag() {
        return Optional.ofNullable(drag)
                .filter(current -> mode.get().player().flight().equals(flightAtStart));
    }

    public Optional<Drag> held() {
        return drag().filter(Drag::isHeld);
    }

    /** Handles a click on a peg, or the peg's key: picks up the top tray, or drops the one being held. */
    public void grabOrDrop(Peg peg) {
        if (held().isPresent()) {
            drop(peg);
        } else {
            grab(peg, Integer.MAX_VALUE);
        }
    }

    /** Picks up the top tray of {@code peg}, or the one at {@code level} if the mode allows taking buried trays. */
    public void grab(Peg peg, int level) {
        if (mode.get() instanceof InteractiveMode interactive) {
            interactive.player().land();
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

    /** Drops the held tray on {@code peg}. Dropping it on the peg that it came from does not count as a move. */
    public void drop(Peg peg) {
        Drag held = held().orElse(null);
        if (held != null && mode.get() instanceof InteractiveMode interactive) {
            drag = null;
            if (!peg.equals(held.source())) {
                interactive.tryMove(held.tray(), new Move(held.source(), peg));
            }
            boolean accepted =
                    interactive.player().moment().position().tower(peg).trays().contains(held.tray());
            begin(
                    new Drag(held.tray(), held.source(), held.pointer(), Optional.of(peg), 0),
                    accepted ? DROP_SECONDS : REBOUND_SECONDS);
        }
    }

    /** Acts out a move without making it: the top tray flies towards the target peg and then back. */
    public void rebound(Move move) {
        Tower source = mode.get().player().moment().position().tower(move.from());
        if (!source.isEmpty()) {
            begin(
                    new Drag(source.top(), move.from(), Optional.empty(), Optional.of(move.to()), 0),
                    2 * REBOUND_SECONDS);
        }
    }

    /** Returns the held tray, if any, to the peg that it came from. */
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
                        Math.min(1, old.progress() + elapsed / durationSeconds)))
                .filter(next -> next.isHeld() || next.progress() < 1)
                .orElse(null);
    }

    private void begin(Drag next, double duration) {
        drag = next;
        durationSeconds = duration;
        flightAtStart = mode.get().player().flight();
    }
}
