package hanoi.mode.checking;

import hanoi.model.Move;
import hanoi.program.CheckedProgram;
import hanoi.program.ProgramTimeline;
import hanoi.program.TracedMove;
import hanoi.program.Transcript;
import hanoi.program.fault.Fault;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A checked run, ready to be stepped.
 *
 * @param mistake where to look first: at the fault, or else at the end of the timeline; nowhere if the run passes
 */
public record ShownRun(
        CheckedProgram checked, ProgramTimeline timeline, Transcript transcript, Optional<Moment> mistake) {
    public static ShownRun of(CheckedProgram checked) {
        ProgramTimeline timeline = new ProgramTimeline(checked);
        return new ShownRun(checked, timeline, new Transcript(checked.trace()), mistakeIn(checked, timeline));
    }

    private static Optional<Moment> mistakeIn(CheckedProgram checked, ProgramTimeline timeline) {
        if (checked.report().verdict().passes()) {
            return Optional.empty();
        }
        return checked.fault()
                .filter(fault -> !fault.rows().isEmpty())
                .flatMap(fault -> fault.call()
                        .flatMap(call -> timeline.before(call, fault.step()).or(() -> timeline.entryOf(call))))
                .or(() -> Optional.of(timeline.end()));
    }

    /** The fault, if {@code moment} is where it is shown. */
    public Optional<Fault> faultAt(Moment moment) {
        return checked.fault().filter(fault -> mistake.filter(moment::equals).isPresent());
    }

    /** The step of the faulty call that is wrong, if {@code moment} is where the fault is shown. */
    public Optional<Fault.Row> wrongStepAt(Moment moment) {
        // At a call's entry the disks stand as they should for its first step only.
        return faultAt(moment)
                .flatMap(fault -> fault.rows().stream()
                        .limit(moment.event() instanceof Event.Entered ? 1 : Long.MAX_VALUE)
                        .filter(row -> !row.isRight())
                        .findFirst());
    }

    public boolean isAtEnd(Moment moment) {
        return moment.lines().equals(timeline.length(StepUnit.LINE));
    }

    /** The illegal move with which the timeline ends, if {@code moment} is that end. */
    public Optional<Move> refusedAt(Moment moment) {
        return checked.moves().stream()
                .skip(timeline.length().longValue())
                .findFirst()
                .filter(move -> isAtEnd(moment))
                .map(TracedMove::move);
    }

    /** The last {@code most} lines of the output at {@code moment}. */
    public List<Transcript.Line> outputAt(Moment moment, int most) {
        OptionalInt printed = timeline.printedAt(moment);
        if (printed.isPresent()) {
            return transcript.upTo(printed.getAsInt(), most);
        }
        List<Transcript.Line> lines = transcript.first(
                checked.report().lineOfMove().applyAsInt(moment.moves().intValue()));
        return lines.subList(Math.max(0, lines.size() - most), lines.size());
    }
}
