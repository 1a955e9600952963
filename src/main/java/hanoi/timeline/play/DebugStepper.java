package hanoi.timeline.play;

import hanoi.timeline.Event;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A debugger's steps on top of a player. When the player steps by move, lines that show nothing on the board are run
 * through, so that from the start three steps over are the whole classic solution.
 */
public final class DebugStepper {
    private record Step(Moment from, Moment to) {}

    private final Player player;

    private final Deque<Step> taken = new ArrayDeque<>();

    public DebugStepper(Player player) {
        this.player = player;
    }

    /** On to the next call or move. */
    public void into() {
        Moment at = player.destination();
        do {
            at = lineAfter(at.lines());
        } while (goesOn(at) && !(at.event() instanceof Event.Entered));
        take(at);
    }

    /** As {@link #into}, but a call is made all at once. */
    public void over() {
        Moment at = player.destination();
        do {
            if (at.event() instanceof Event.Calling calling) {
                take(lineAfter(calling.callee().exit()));
                return;
            }
            at = lineAfter(at.lines());
        } while (goesOn(at));
        take(at);
    }

    /** Finishes the current call all at once. At the start, that is the whole solution. */
    public void out() {
        take(lineAfter(player.destination()
                .innermost()
                .map(Frame::exit)
                .orElse(player.timeline().length(StepUnit.LINE))));
    }

    /** Takes back the last of these steps, or one ordinary step if the player has been moved since. */
    public void back() {
        if (!taken.isEmpty() && taken.element().to().equals(player.destination())) {
            player.flyTo(taken.pop().from());
        } else {
            taken.clear();
            player.back();
        }
    }

    private boolean goesOn(Moment at) {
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

    private void take(Moment target) {
        if (!target.equals(player.destination())) {
            taken.push(new Step(player.destination(), target));
        }
        player.flyTo(target);
    }
}
