package hanoi.program;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import hanoi.program.trace.Variable;
import hanoi.timeline.Event;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.seek.CallTimeline;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;

/**
 * A program's run as a timeline: its calls and lines, with the moves that they made. It ends at the first illegal move,
 * or where the program was stopped. Moves that were printed past the trace's limit follow, with no calls.
 */
public final class ProgramTimeline implements Timeline {
    /**
     * Where one call on the stack stands.
     *
     * @param line the line that has just run, or that made the call it is waiting for
     * @param nextLine the line at which it goes on, unless it has none left
     * @param variables its parameters and variables
     */
    public record CallState(TracedCall call, int line, OptionalInt nextLine, List<Variable> variables) {}

    private final CheckedProgram checked;
    private final Timeline legalMoves;
    private final Optional<CallTimeline> calls;

    /** The last moment that the calls account for. */
    private final Moment tracedEnd;

    public ProgramTimeline(CheckedProgram checked) {
        this.checked = checked;
        legalMoves = checked.report().moves();
        Position start = checked.report().setup().puzzle().start();
        Map<Integer, List<Integer>> movesOf = new HashMap<>();
        for (int move = 1; move <= checked.moves().size(); move++) {
            int number = move;
            checked.moves()
                    .get(move - 1)
                    .step()
                    .ifPresent(step -> movesOf.computeIfAbsent(step.number(), first -> new ArrayList<>())
                            .add(number));
        }
        calls = checked.trace().root().map(root -> new CallTimeline(start, new PlayedCall(root, checked, movesOf)));
        tracedEnd = calls.map(all -> all.at(
                        StepUnit.LINE,
                        findLine(all.root().orElseThrow(), PlayedCall::isRefused)
                                .orElseGet(() -> lastLine(all.root().orElseThrow()))))
                .orElse(Moment.start(start));
    }

    /** The count of lines after the first line in {@code frame}, or in a call inside it, that passes the test. */
    private Optional<BigInteger> findLine(Frame frame, BiPredicate<PlayedCall, PlayedCall.Line> test) {
        PlayedCall call = (PlayedCall) frame.call();
        Iterator<Frame> callees = children(frame).iterator();
        BigInteger count = frame.entryLine();
        for (PlayedCall.Line line : call.lines) {
            count = count.add(BigInteger.ONE);
            if (test.test(call, line)) {
                return Optional.of(count);
            }
            if (line.callee() != null) {
                Frame callee = callees.next();
                Optional<BigInteger> inside = findLine(callee, test);
                if (inside.isPresent()) {
                    return inside;
                }
                count = callee.exitLine().add(BigInteger.ONE);
            }
        }
        return Optional.empty();
    }

    /** A call that was cut short does not return. */
    private BigInteger lastLine(Frame frame) {
        return children(frame).stream()
                .filter(callee -> !tracedCall(callee).hasReturned())
                .reduce((earlier, later) -> later)
                .map(this::lastLine)
                .orElse(frame.exitLine());
    }

    public static TracedCall tracedCall(Frame frame) {
        return ((PlayedCall) frame.call()).traced;
    }

    public Moment end() {
        return at(StepUnit.LINE, length(StepUnit.LINE));
    }

    /**
     * The moment in {@code call} at which {@code step} is about to do its work, or else the call's last. There is none if
     * the timeline ends before that.
     */
    public Optional<Moment> before(TracedCall call, Optional<TraceStep> step) {
        Optional<BigInteger> count = step.isPresent()
                ? root().flatMap(root -> findLine(
                                root,
                                (played, line) ->
                                        line.step().number() == step.get().number()))
                        // A line that calls counts twice, and has done nothing yet the first time.
                        .map(line -> step.get().callee().isPresent() ? line : line.subtract(BigInteger.ONE))
                : frameOf(call).map(Frame::exitLine);
        return count.flatMap(this::reached);
    }

    /** The moment at which {@code call} has just begun, unless the timeline ends before that. */
    public Optional<Moment> entryOf(TracedCall call) {
        return frameOf(call).map(Frame::entryLine).flatMap(this::reached);
    }

    private Optional<Moment> reached(BigInteger line) {
        return Optional.of(line)
                .filter(count -> count.compareTo(tracedEnd.lines()) <= 0)
                .map(count -> at(StepUnit.LINE, count));
    }

    private Optional<Frame> frameOf(TracedCall call) {
        Deque<Frame> left = new ArrayDeque<>(root().stream().toList());
        while (!left.isEmpty() && !tracedCall(left.element()).equals(call)) {
            left.addAll(children(left.remove()));
        }
        return Optional.ofNullable(left.peek());
    }

    /** Where {@code frame}, which must be on the stack, stands at {@code moment}. */
    public CallState stateOf(Moment moment, Frame frame) {
        PlayedCall call = (PlayedCall) frame.call();
        int depth = moment.stack().indexOf(frame);
        boolean waits = depth + 1 < moment.stack().size();
        int index = waits
                ? call.lines.stream().map(PlayedCall.Line::callee).toList().indexOf((PlayedCall)
                        moment.stack().get(depth + 1).call())
                : moment.event() instanceof Event.Entered ? -1 : Integer.parseInt(moment.tag());
        int done = waits || moment.event() instanceof Event.Calling ? index - 1 : index;
        return new CallState(
                call.traced,
                index < 0
                        ? call.traced.header().number()
                        : call.lines.get(index).step().line(),
                index + 1 < call.lines.size()
                        ? OptionalInt.of(call.lines.get(index + 1).step().line())
                        : OptionalInt.empty(),
                done < 0 ? call.traced.arguments() : call.lines.get(done).step().variables());
    }

    /** How many characters the program had printed at {@code moment}. It is not known past the trace's limit. */
    public OptionalInt printedAt(Moment moment) {
        if (moment.lines().compareTo(tracedEnd.lines()) > 0) {
            return OptionalInt.empty();
        }
        // A call that has only just begun has printed no more than had the line that made it.
        Moment at = moment.event() instanceof Event.Entered
                ? at(StepUnit.LINE, moment.lines().subtract(BigInteger.ONE))
                : moment;
        return OptionalInt.of(at.innermost()
                .map(frame -> ((PlayedCall) frame.call())
                        .lines
                        .get(Integer.parseInt(at.tag()))
                        .step())
                .map(step -> at.event() instanceof Event.Calling ? step.printedBefore() : step.printed())
                .orElse(0));
    }

    @Override
    public BigInteger length(StepUnit unit) {
        BigInteger moves = legalMoves.length();
        return unit == StepUnit.MOVE ? moves : tracedEnd.lines().add(moves.subtract(tracedEnd.moves()));
    }

    /** A count past the end gives the end, since the tree and the plan also show calls that come after an illegal move. */
    @Override
    public Moment at(StepUnit unit, BigInteger count) {
        BigInteger untraced = count.min(length(unit)).subtract(unit.of(tracedEnd));
        if (untraced.signum() <= 0) {
            return calls.map(all -> all.at(unit, count.min(length(unit)))).orElse(tracedEnd);
        }
        Moment move = legalMoves.at(tracedEnd.moves().add(untraced));
        return new Moment(move.moves(), tracedEnd.lines().add(untraced), move.position(), move.event(), List.of(), "");
    }

    @Override
    public Iterator<Move> movesAfter(BigInteger skip) {
        return legalMoves.movesAfter(skip);
    }

    @Override
    public Optional<Frame> root() {
        return calls.flatMap(CallTimeline::root);
    }

    @Override
    public List<Frame> children(Frame frame) {
        return calls.orElseThrow().children(frame);
    }

    @Override
    public Plan plan(Frame frame) {
        // The parts of a call that is cut short are not known.
        return checked.trace().isWhole()
                        && checked.moves().size() == legalMoves.length().intValue()
                ? calls.orElseThrow().plan(frame)
                : Plan.NONE;
    }
}
