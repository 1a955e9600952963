package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.SplicedTimeline;
import hanoi.timeline.StepRecorder;
import hanoi.timeline.Timeline;
import hanoi.timeline.seek.CallTimeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A route written as one call: single moves, and calls that carry whole piles. So it seeks like any solution. */
final class RouteCall implements Call {
    private final int sizes;
    private final List<Consumer<StepRecorder>> steps = new ArrayList<>();

    RouteCall(int sizes) {
        this.sizes = sizes;
    }

    void add(Move move) {
        steps.add(out -> out.move("", move.from(), move.to()));
    }

    void add(Call call) {
        steps.add(out -> out.call("", call));
    }

    /** The calls are hidden, since there is no listing to show them in. */
    Timeline playedFrom(Position start) {
        return SplicedTimeline.movesOf(new CallTimeline(start, this));
    }

    @Override
    public void emit(StepRecorder out) {
        steps.forEach(step -> step.accept(out));
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("route", sizes, List.of());
    }
}
