package hanoi.mode;

import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.DebugStepper;
import hanoi.timeline.play.Player;

/** Steps a player through the calls behind its moves, by move, line or call, and knows which call is pointed out. */
public final class Stepping {
    private final Player player;
    private final CallSelection selection = new CallSelection();
    private final PlanCursor planCursor;
    private DebugStepper stepper;
    private StepSize size = StepSize.MOVE;

    Stepping(Player player) {
        this.player = player;
        planCursor = new PlanCursor(player);
        stepper = new DebugStepper(player);
    }

    /** Starts again, at the beginning of {@code timeline}. */
    void load(Timeline timeline) {
        player.load(timeline);
        planCursor.follow(0);
        stepper = new DebugStepper(player);
    }

    void forward() {
        if (stepsByPlan()) {
            planCursor.forward();
        } else {
            player.forward();
        }
    }

    void back() {
        if (stepsByPlan()) {
            planCursor.back();
        } else {
            player.back();
        }
    }

    private boolean stepsByPlan() {
        return size == StepSize.CALL && !player.timeline().plan().isEmpty();
    }

    public CallSelection selection() {
        return selection;
    }

    public PlanCursor planCursor() {
        return planCursor;
    }

    public DebugStepper stepper() {
        return stepper;
    }

    public StepSize size() {
        return size;
    }

    public void setSize(StepSize wanted) {
        size = wanted;
        player.setUnit(wanted == StepSize.LINE ? StepUnit.LINE : StepUnit.MOVE);
    }
}
