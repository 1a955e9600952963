package hanoi.mode;

import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.StepUnit;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which call's plan is being followed: the outermost, or one further in that the user has opened. It is kept as a depth,
 * so that after the opened call returns, the next call at that depth is open too.
 */
public final class PlanCursor {
    private final Player player;
    private int depth;

    PlanCursor(Player player) {
        this.player = player;
    }

    /** The calls from the outermost to the one whose plan is followed at {@code moment}. */
    public List<Frame> path(Moment moment) {
        List<Frame> stack =
                moment.stack().isEmpty() ? player.timeline().root().stream().toList() : moment.stack();
        List<Frame> path = new ArrayList<>(stack.subList(0, Math.min(1, stack.size())));
        while (path.size() <= depth && path.size() < stack.size() && opens(stack.get(path.size()))) {
            path.add(stack.get(path.size()));
        }
        return path;
    }

    /** Whether {@code call} carries a tower by a plan of its own, which can be followed in place of its caller's. */
    public boolean opens(Frame call) {
        return call.signature().hasPegs() && !player.timeline().plan(call).isEmpty();
    }

    public Plan plan(Moment moment) {
        List<Frame> path = path(moment);
        return path.isEmpty() ? Plan.NONE : player.timeline().plan(path.get(path.size() - 1));
    }

    public Optional<Plan.Step> step(Moment moment) {
        return plan(moment).stepAt(moment);
    }

    /** Goes to the start of {@code call}, and follows its plan. */
    public void open(Frame call) {
        player.seek(player.timeline().at(StepUnit.LINE, call.entryLine()));
        followInnermost();
    }

    /** Follows the plan of the call that the player is in or on its way to. */
    public void followInnermost() {
        depth = Math.max(0, player.destination().stack().size() - 1);
    }

    /** Follows the plan of the call that is {@code levels} inside the outermost. */
    public void follow(int levels) {
        depth = levels;
    }

    /** Makes the rest of the current step, or else all of the next, in one flight. */
    void forward() {
        Moment here = player.destination();
        List<Frame> path = path(here);
        for (int level = path.size() - 1; level >= 0; level--) {
            for (Plan.Step step : player.timeline().plan(path.get(level)).steps()) {
                if (step.lastMove().compareTo(here.moves()) > 0) {
                    depth = level;
                    player.flyTo(step.end(player.timeline()));
                    return;
                }
            }
        }
        player.seek(here);
    }

    /** Goes back to where the current step began. */
    void back() {
        Moment here = player.destination();
        List<Frame> path = path(here);
        int level = path.size() - 1;
        while (level > 0 && path.get(level).firstMove().compareTo(here.moves()) > 0) {
            level--;
        }
        Frame call = path.get(level);
        Moment start = player.timeline().at(StepUnit.LINE, level == 0 ? BigInteger.ZERO : call.entryLine());
        player.flyTo(player.timeline().plan(call).steps().stream()
                .filter(step -> step.lastMove().compareTo(here.moves()) < 0)
                .reduce((earlier, later) -> later)
                .map(step -> step.end(player.timeline()))
                .orElse(start));
    }
}
