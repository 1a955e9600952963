package hanoi.program.fault;

import hanoi.model.Peg;
import hanoi.program.fault.Alignment.Pair;
import hanoi.program.trace.Ending;
import hanoi.program.trace.SourceLine;
import hanoi.program.trace.Trace;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import hanoi.support.Message;
import hanoi.timeline.SizeRange;
import java.util.List;
import java.util.Optional;

/** Puts a finding or an error into words. */
final class FaultWording {
    private FaultWording() {}

    static Fault of(Finding finding) {
        // A row cannot show arguments that make no sense.
        boolean hasRows = finding.pairs().stream()
                .flatMap(pair -> pair.act().stream())
                .allMatch(act -> act.asked().isPresent());
        List<Fault.Row> rows = finding.pairs().stream()
                .filter(pair -> hasRows)
                .map(pair -> rowOf(pair, finding))
                .toList();
        return new Fault(
                finding.line(), headline(finding), reason(finding), Optional.of(finding.call()), finding.step(), rows);
    }

    /** The line that did not compile, or that threw. */
    static Fault ofError(SourceLine line, Trace trace) {
        Ending ending = trace.ending();
        Optional<TracedCall> call = Optional.empty();
        Optional<TraceStep> step = Optional.empty();
        for (Optional<TracedCall> open = trace.root(); open.isPresent(); ) {
            List<TraceStep> steps = open.get().steps();
            Optional<TraceStep> last = steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(steps.size() - 1));
            if (call.isEmpty()
                    || last.filter(found -> found.line() == line.number()).isPresent()) {
                call = open;
                step = last;
            }
            open = last.flatMap(TraceStep::callee).filter(callee -> !callee.hasReturned());
        }
        String key = ending.kind() == Ending.Kind.NOT_COMPILED ? "fault.not-compiled" : "fault.error";
        return new Fault(line, Message.of(key, line.number()), ending.reason(), call, step, List.of());
    }

    private static Fault.Row rowOf(Pair pair, Finding finding) {
        boolean isMisnamed = finding.kind() == Finding.Kind.WRONG_DISK && pair.equals(finding.pair());
        boolean isRight = pair.isRight() && !isMisnamed;
        Optional<Job> asked = isRight ? pair.needed() : pair.act().map(act -> askedIn(pair, finding));
        return new Fault.Row(pair.act().map(act -> act.step().line()).orElse(0), pair.needed(), asked, isRight);
    }

    /** A move is taken to mean the disk that was due, unless its number is the fault. */
    private static Job askedIn(Pair pair, Finding finding) {
        Job asked = pair.act().flatMap(Act::asked).orElseThrow();
        if (asked.isCall() || finding.kind() == Finding.Kind.WRONG_DISK) {
            return asked;
        }
        return new Job(false, pair.needed().orElse(finding.job()).disks(), asked.from(), asked.to());
    }

    private static Message headline(Finding finding) {
        int line = finding.line().number();
        Pair pair = finding.pair();
        return switch (finding.kind()) {
            case WRONG_PEGS -> wrongPegs(line, pair.needed().orElseThrow(), askedIn(pair, finding));
            case WRONG_SIZE -> {
                boolean isMore = askedIn(pair, finding).carried()
                        > pair.needed().orElseThrow().carried();
                yield Message.of(isMore ? "fault.too-many" : "fault.too-few", line);
            }
            case WRONG_ARGUMENTS -> Message.of("fault.arguments", line);
            case WRONG_DISK -> Message.of("fault.disk", line);
            case TOO_EARLY -> Message.of("fault.early", line, disksOf(askedIn(pair, finding)));
            case TOO_LATE -> Message.of("fault.late", line, disksOf(askedIn(pair, finding)));
            case BELOW_ZERO -> Message.of("fault.too-few", line);
            case EXTRA -> Message.of(pair.act().orElseThrow().isCall() ? "fault.extra-call" : "fault.extra-move", line);
            case MISSING, RETURNS_EARLY -> {
                Job needed = pair.needed().orElseThrow();
                yield Message.of("fault.missing", disksOf(needed), needed.from(), needed.to());
            }
            case STOPS_EARLY -> Message.of("fault.stops-early", line);
            case GOES_ON -> Message.of(pair.act().orElseThrow().isCall() ? "fault.goes-on" : "fault.moves-none", line);
            case NO_BASE_CASE -> Message.of("fault.no-base-case");
        };
    }

    private static Message wrongPegs(int line, Job needed, Job asked) {
        if (asked.from().equals(needed.to()) && asked.to().equals(needed.from())) {
            return Message.of("fault.backwards", line, disksOf(needed));
        }
        return Message.of(asked.from().equals(needed.from()) ? "fault.to" : "fault.from", line, disksOf(needed));
    }

    private static Message reason(Finding finding) {
        Job job = finding.job();
        return switch (finding.kind()) {
            case WRONG_PEGS, MISSING -> purposeOf(finding.pair().needed().orElseThrow(), job);
            case WRONG_SIZE -> {
                Job needed = finding.pair().needed().orElseThrow();
                yield Message.of(
                        "fault.why.size",
                        disksOf(needed),
                        askedIn(finding.pair(), finding).carried());
            }
            case BELOW_ZERO ->
                Message.of(
                        "fault.why.below-zero", askedIn(finding.pair(), finding).disks());
            case WRONG_ARGUMENTS -> Message.of("fault.why.arguments");
            case WRONG_DISK ->
                Message.of(
                        "fault.why.disk",
                        disksOf(finding.pair().needed().orElseThrow()),
                        disksOf(askedIn(finding.pair(), finding)));
            case TOO_EARLY, TOO_LATE -> {
                Message smaller = tower(job.disks() - 1);
                Peg spare = job.spare();
                yield finding.pair().act().orElseThrow().isCall()
                        ? Message.of("fault.why.call-order", smaller, spare, disk(job.disks()))
                        : Message.of("fault.why.order", smaller, job.disks() - 1, spare);
            }
            case EXTRA ->
                Message.of(
                        job.disks() == 1 ? "fault.why.one-step" : "fault.why.three-steps",
                        disksOf(job),
                        job.from(),
                        job.to());
            case STOPS_EARLY, RETURNS_EARLY -> Message.of("fault.why.unfinished", disksOf(job), job.from(), job.to());
            case GOES_ON, NO_BASE_CASE -> Message.of("fault.why.no-disks");
        };
    }

    /** Why {@code job} needs this step. */
    private static Message purposeOf(Job step, Job job) {
        if (!step.isCall()) {
            return Message.of("fault.why.move", disksOf(step), step.from(), step.to());
        }
        String key = step.from().equals(job.from()) ? "fault.why.park" : "fault.why.return";
        return Message.of(key, step.disks(), step.from(), step.to(), disk(job.disks()), job.to());
    }

    private static Message disksOf(Job job) {
        return job.sizes().disks();
    }

    private static Message tower(int disks) {
        return new SizeRange(1, disks).disks();
    }

    private static Message disk(int size) {
        return new SizeRange(size, size).disks();
    }
}
