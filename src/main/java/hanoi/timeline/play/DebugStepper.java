package hanoi.timeline.play;

import hanoi.timeline.Event;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A debugger's Step Into, Step Over and Step Out for a {@link Player}. When the player steps by move, lines that change
 * nothing on the board are skipped, so that three presses of Step Over from the start play the whole classic solution.
 */
public final class DebugStepper {
    private record Step(Moment from, Moment to) {}

    private final Player player;

    private final Deque<Step> history = new ArrayDeque<>();

    public DebugStepper(Player player) {
        this.player = player;
    }

    /** Goes on to the next call or move, or to the next line if the player steps by line. */
    public void into() {
        Moment at = player.destination();
        do {
            at = lineAfter(at.lines());
        } while (isSkipped(at) && !(at.event() instanceof Event.Entered));
        stepTo(at);
    }

    /** Like {@link #into}, but runs a whole call as one step. */
    public void over() {
        Moment at = player.destination();
        do {
            if (at.event() instanceof Event.Calling calling) {
                stepTo(lineAfter(calling.callee().exitLine()));
                return;
            }
            at = lineAfter(at.lines());
        } while (isSkipped(at));
        stepTo(at);
    }

    /** Finishes the current call all at once. At the start, that is the whole solution. */
    public void out() {
        stepTo(lineAfter(player.destination()
                .innermost()
                .map(Frame::exitLine)
                .orElse(player.timeline().length(StepUnit.LINE))));
    }

    /** Undoes the last debugger step. If the player has been moved since, goes back one ordinary step instead. */
    public void back() {
        if (!history.isEmpty() && history.element().to().equals(player.destination())) {
            player.flyTo(history.pop().from());
        } else {
            history.clear();
            player.back();
        }
    }

    private boolean isSkipped(Moment at) {
        return player.unit() == StepUnit.MOVE
                && at.trayMove().isEmpty()
                && !at.lines().equals(player.timeline().length(StepUnit.LINE));
    }

    private Moment lineAfter(BigInteger line) {
        return player.timeline()
                .at(
                        StepUnit.LINE,
                        line.add(BigInteger.ONE).min(player.timeline().length(StepUnit.LINE)));
    }

    private void stepTo(Moment target) {
        if (!target.equals(player.destination())) {
            history.push(new Step(player.destination(), target));
        }
        player.flyTo(target);
    }
}
