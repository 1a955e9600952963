package hanoi.mode.explain;

import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.mode.checking.ShownRun;
import hanoi.model.Puzzle;
import hanoi.program.ProgramTimeline;
import hanoi.program.fault.Fault;
import hanoi.program.trace.Ending;
import hanoi.support.Message;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Event;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import java.util.Optional;

/** Says what a student's program is doing at a moment of its run, with the student's own names and line numbers. */
public final class RunNarrator {
    private static final int MAX_QUOTED = 90;

    private RunNarrator() {}

    public static Headline headline(ShownRun run, Moment moment) {
        // Where the board stops early, "Move 0 of 1" would suggest that the program makes one move.
        Message counter = run.checked().report().verdict().passes()
                ? Headline.counter(moment, run.timeline())
                : Message.of("caption.move", moment.moves());
        Optional<Fault> fault = run.faultAt(moment);
        if (fault.isPresent()) {
            return new Headline(fault.get().headline(), fault.get().reason(), counter, Optional.empty());
        }
        Report report = run.checked().report();
        if (moment.lines().signum() == 0 || run.isAtEnd(moment)) {
            Message reason = run.isAtEnd(moment) ? report.message() : report.lead();
            return new Headline(verdict(run, moment), reason, counter, Optional.empty());
        }
        if (moment.stack().isEmpty()) {
            return new Headline(
                    Narrator.of(moment, report.setup().puzzle()),
                    Message.of("program.untraced"),
                    counter,
                    Optional.empty());
        }
        return new Headline(idea(run, moment), detail(run, moment), counter, Optional.empty());
    }

    /** A run that was cut short is named by how it ended, unless the board has got to its illegal move. */
    public static Message verdict(ShownRun run, Moment moment) {
        Verdict verdict = run.checked().report().verdict();
        Ending end = run.checked().trace().ending();
        // Reading past the input throws, but that is no error of the program's.
        Ending.Kind ending = end.lackedInput() ? Ending.Kind.TOO_LONG : end.kind();
        return verdict.passes()
                        || ending == Ending.Kind.FINISHED
                        || (verdict == Verdict.ILLEGAL && run.refusedAt(moment).isPresent())
                ? Message.of("check-mode.verdict." + verdict.id())
                : Message.of("program.ended." + ending.id());
    }

    private static Message idea(ShownRun run, Moment moment) {
        Frame frame = moment.innermost().orElseThrow();
        ProgramTimeline.CallState state = run.timeline().stateOf(moment, frame);
        Event event = moment.event();
        if (event instanceof Event.Calling calling) {
            return Message.of("program.calls", state.line(), calling.callee().signature());
        }
        if (event instanceof Event.Returned returned) {
            CallSignature callee = returned.callee().signature();
            return ProgramTimeline.tracedCall(returned.callee())
                    .result()
                    .map(result -> Message.of("program.returned", callee, result))
                    .orElse(Message.of("line.returned", callee));
        }
        if (event instanceof Event.Moved moved) {
            return Message.of("program.at-line", state.line(), Narrator.of(moved.trayMove()));
        }
        if (event instanceof Event.Entered) {
            return moment.stack().size() == 1
                    ? Message.of("program.starts")
                    : Message.of("program.entered", frame.signature());
        }
        String code = state.call().header().file().line(state.line()).strip();
        return Message.of(
                "program.at-line",
                state.line(),
                code.length() > MAX_QUOTED ? code.substring(0, MAX_QUOTED) + "…" : code);
    }

    /** The job of the call that is being made, or else of the innermost that has one. */
    private static Message detail(ShownRun run, Moment moment) {
        Puzzle puzzle = run.checked().report().setup().puzzle();
        if (moment.event() instanceof Event.Calling calling
                && calling.callee().signature().hasPegs()) {
            return Message.of("program.job", Narrator.task(calling.callee().signature(), puzzle));
        }
        return moment.stack().stream()
                .map(Frame::signature)
                .filter(CallSignature::hasPegs)
                .reduce((outer, inner) -> inner)
                .map(call -> Message.of("caption.call", call, Narrator.task(call, puzzle)))
                .orElse(Narrator.rule(run.checked().report().setup()));
    }
}
