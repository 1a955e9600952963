package hanoi.lesson;

import hanoi.model.Phrase;
import hanoi.model.Puzzle;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Task;
import hanoi.timeline.Timeline;
import hanoi.timeline.Turn;
import java.math.BigInteger;
import java.util.List;

/** Why a solver makes the move that it makes, told from the calls in progress. */
final class Explanation {
    private Explanation() {}

    /** For the move that led to {@code moment}. */
    static Phrase of(Moment moment, Timeline timeline, Puzzle puzzle) {
        Turn turn = moment.turn().orElseThrow();
        List<Frame> stack = moment.stack();
        if (stack.isEmpty()) {
            return Phrase.of("why.route");
        }
        int inner = stack.size() - 1;
        Task task = stack.get(inner).task();
        if (!task.carries()) {
            return Phrase.of(
                    "why." + task.name(),
                    Narration.trays(task.sizes(), puzzle),
                    turn.tray(),
                    turn.move().to());
        }
        if (task.sizes() > 1) {
            return Phrase.of(
                    "why.clear",
                    Narration.trays(task.sizes() - 1, puzzle),
                    turn.tray(),
                    turn.move().to(),
                    task.sizes() - 1);
        }
        if (inner == 0) {
            return Narration.task(task, puzzle);
        }
        // The largest call that this move begins gives the purpose, and the smallest gives the move itself.
        int outer = inner;
        while (outer > 1
                && stack.get(outer - 1).task().carries()
                && stack.get(outer - 1).first().equals(moment.moves())) {
            outer--;
        }
        Phrase near = purpose(stack, inner, timeline, puzzle);
        return outer == inner ? near : Phrase.of("why.both", purpose(stack, outer, timeline, puzzle), near);
    }

    /** Why the call at {@code depth} was made: to make way for a larger tray, or to follow one. */
    private static Phrase purpose(List<Frame> stack, int depth, Timeline timeline, Puzzle puzzle) {
        Frame call = stack.get(depth);
        Frame caller = stack.get(depth - 1);
        Task task = call.task();
        Phrase trays = Narration.trays(task.sizes(), puzzle);
        if (call.last().equals(caller.last())) {
            return Phrase.of(
                    "why.follow",
                    timeline.at(call.first().subtract(BigInteger.ONE))
                            .turn()
                            .orElseThrow()
                            .tray(),
                    trays,
                    task.target(),
                    task.sizes());
        }
        Turn next = timeline.at(call.last().add(BigInteger.ONE)).turn().orElseThrow();
        return Phrase.of("why.first", next.tray(), next.move().to(), trays, task.target(), task.sizes());
    }
}
