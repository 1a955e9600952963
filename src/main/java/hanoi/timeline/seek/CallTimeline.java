package hanoi.timeline.seek;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.timeline.Call;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The timeline of a recursive solver. It stores one {@link CallSummary} for each distinct call, and nothing for each
 * move.
 *
 * <pre>{@code
 * Position start = Catalogue.named("classic").puzzle(64).start();
 * Timeline timeline = new CallTimeline(start, new Classic(64, A, B, C));
 * timeline.length();                              // 2^64 − 1
 * timeline.at(BigInteger.TWO.pow(63)).position(); // at once: tray 64 has just reached C
 * }</pre>
 *
 * <p>To find a move, it descends from the outermost call. It skips each call that ends earlier by applying that call's
 * {@link NetEffect}, and enters the one call that contains the move. The cost is the depth of the recursion times the
 * number of trays, the same for move 5 as for move 2^63.
 */
public final class CallTimeline implements Timeline {
    private final Position start;
    private final Map<Call, CallSummary> summaries = new HashMap<>();
    private final CallSummary root;

    public CallTimeline(Position start, Call root) {
        this.start = start;
        this.root = summary(root);
    }

    private CallSummary summary(Call call) {
        // Not computeIfAbsent: summarising a call adds the calls inside it to the same map.
        CallSummary summary = summaries.get(call);
        if (summary == null) {
            summary = new CallSummary(call, start.towers().size(), this::summary);
            summaries.put(call, summary);
        }
        return summary;
    }

    /** The number of distinct calls. Memory use grows with this, not with the number of moves. */
    public int distinctCalls() {
        return summaries.size();
    }

    @Override
    public BigInteger length(StepUnit unit) {
        return root.length(unit);
    }

    @Override
    public Moment at(StepUnit unit, BigInteger count) {
        if (count.signum() < 0 || count.compareTo(length(unit)) > 0) {
            throw new IndexOutOfBoundsException(count + " is not between 0 and " + length(unit));
        }
        return count.signum() == 0 ? Moment.start(start) : new Seeker(start, unit, count).findIn(root);
    }

    @Override
    public Iterator<List<Move>> batchesAfter(BigInteger skip) {
        return new MoveBatchIterator(root, skip);
    }

    @Override
    public Iterator<Move> movesAfter(BigInteger skip) {
        Iterator<List<Move>> batches = batchesAfter(skip);
        return new Iterator<>() {
            private Iterator<Move> batch = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                return batch.hasNext() || batches.hasNext();
            }

            @Override
            public Move next() {
                if (!batch.hasNext()) {
                    batch = batches.next().iterator();
                }
                return batch.next();
            }
        };
    }

    @Override
    public Optional<Frame> root() {
        return root.inline() ? Optional.empty() : Optional.of(root.frame(BigInteger.ZERO, BigInteger.ZERO));
    }

    @Override
    public List<Frame> children(Frame frame) {
        CallSummary parent = summary(frame.call());
        return IntStream.range(0, parent.steps().size())
                .mapToObj(index -> parent.calleeFrame(frame, index))
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public Plan plan(Frame frame) {
        return new Plan(summary(frame.call()).stages(frame));
    }

    @Override
    public Set<Tray> traysAtHome(Moment moment) {
        NetEffect rest = new NetEffect(start.towers().size());
        root.appendEffectAfter(moment.moves(), rest);
        return rest.untouchedIn(moment.position());
    }
}
