package hanoi.timeline;

import hanoi.model.Peg;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a debugger would show of a call on the stack, besides its arguments.
 *
 * @param tag the line that the call is at; an outer call is at the line that made the next call
 * @param nextTag the line at which an outer call will go on, unless it has none left
 * @param variables the values of its local variables
 */
public record FrameState(String tag, Optional<String> nextTag, Map<String, BigInteger> variables) {
    public static FrameState of(Timeline timeline, Moment moment, Frame frame) {
        Reader reader = new Reader(moment, frame, timeline.children(frame).iterator());
        frame.call().emit(reader);
        boolean waiting = moment.stack().contains(frame) && !moment.innermost().equals(Optional.of(frame));
        return waiting
                ? new FrameState(reader.tag, reader.nextTag, reader.variables)
                : new FrameState(moment.tag(), Optional.empty(), reader.variables);
    }

    /** Goes through the call's own steps, and counts lines to tell those before the moment from those after it. */
    private static final class Reader implements StepRecorder {
        private final Moment moment;
        private final Iterator<Frame> callees;
        private final Map<String, BigInteger> variables = new LinkedHashMap<>();
        private BigInteger lines;
        private String tag = "";
        private Optional<String> nextTag = Optional.empty();

        Reader(Moment moment, Frame frame, Iterator<Frame> callees) {
            this.moment = moment;
            this.callees = callees;
            lines = frame.entryLine();
        }

        private boolean nextLineHasRun() {
            return lines.compareTo(moment.lines()) < 0;
        }

        @Override
        public void pass(String line) {
            if (nextLineHasRun()) {
                tag = line;
            } else if (nextTag.isEmpty()) {
                nextTag = Optional.of(line);
            }
            lines = lines.add(BigInteger.ONE);
        }

        @Override
        public void move(String line, Peg from, Peg to) {
            pass(line);
        }

        @Override
        public void call(String line, Call call) {
            pass(line);
            if (!call.inline()) {
                lines = callees.next().exitLine().add(BigInteger.ONE);
            }
        }

        @Override
        public void set(String variable, Function<Moment, Optional<BigInteger>> value) {
            if (nextLineHasRun()) {
                value.apply(moment)
                        .ifPresentOrElse(now -> variables.put(variable, now), () -> variables.remove(variable));
            }
        }
    }
}
