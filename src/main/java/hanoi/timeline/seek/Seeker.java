package hanoi.timeline.seek;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.timeline.Event;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.TrayMove;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Finds one moment of a {@link CallTimeline}, by descending from the outermost call to a given move or line. */
final class Seeker {
    private final Position start;
    private final StepUnit unit;
    private final BigInteger target;
    private final NetEffect effectSoFar;
    private final List<Frame> stack = new ArrayList<>();
    private BigInteger moves = BigInteger.ZERO;
    private BigInteger lines = BigInteger.ZERO;

    Seeker(Position start, StepUnit unit, BigInteger target) {
        this.start = start;
        this.unit = unit;
        this.target = target;
        effectSoFar = new NetEffect(start.towers().size());
    }

    /** Finds the target, which lies inside {@code call}. The fields must already cover everything before that call. */
    Moment findIn(CallSummary call) {
        BigInteger offset = target.subtract(unit == StepUnit.MOVE ? moves : lines);
        if (!call.inline()) {
            stack.add(call.frame(moves, lines));
            if (isNextLine()) {
                return afterLine(Moment.ENTRY, new Event.Entered());
            }
        }
        int index = 0;
        while (call.steps().get(index).end(unit).compareTo(offset) < 0) {
            skip(call.steps().get(index++));
        }
        moves = moves.add(call.before(index, StepUnit.MOVE));
        lines = lines.add(call.before(index, StepUnit.LINE));
        return findInStep(call.steps().get(index));
    }

    private Moment findInStep(CallSummary.Step step) {
        CallSummary callee = step.callee();
        Move move = step.move();
        if (callee != null) {
            return callee.inline() ? findIn(callee) : findAtCall(step.tag(), callee);
        }
        if (move == null) {
            return afterLine(step.tag(), new Event.Passed());
        }
        Position before = effectSoFar.applyTo(start);
        moves = moves.add(BigInteger.ONE);
        return moment(step.tag(), new Event.Moved(TrayMove.of(before, move)), before.after(move));
    }

    /**
     * Finds the target at a line that makes a call. That line is counted twice, before the call and after it returns;
     * any target between the two is inside the call.
     */
    private Moment findAtCall(String tag, CallSummary callee) {
        if (unit == StepUnit.LINE) {
            Frame frame = callee.frame(moves, lines.add(BigInteger.ONE));
            if (isNextLine()) {
                return afterLine(tag, new Event.Calling(frame));
            }
            if (target.compareTo(frame.exitLine()) > 0) {
                effectSoFar.then(callee.effect());
                moves = frame.lastMove();
                lines = frame.exitLine();
                return afterLine(tag, new Event.Returned(frame));
            }
        }
        lines = lines.add(BigInteger.ONE);
        return findIn(callee);
    }

    private void skip(CallSummary.Step step) {
        if (step.callee() != null) {
            effectSoFar.then(step.callee().effect());
        } else if (step.move() != null) {
            effectSoFar.then(step.move());
        }
    }

    private boolean isNextLine() {
        return unit == StepUnit.LINE && target.equals(lines.add(BigInteger.ONE));
    }

    private Moment afterLine(String tag, Event event) {
        return moment(tag, event, effectSoFar.applyTo(start));
    }

    private Moment moment(String tag, Event event, Position position) {
        return new Moment(moves, lines.add(BigInteger.ONE), position, event, List.copyOf(stack), tag);
    }
}
