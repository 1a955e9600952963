package hanoi.program.run;

import hanoi.program.run.RecordedRun.Stop;
import hanoi.program.run.TraceEvents.End;
import hanoi.program.trace.Ending;
import hanoi.program.trace.Ending.Kind;
import hanoi.program.trace.SourceLine;
import hanoi.support.Message;
import java.util.Optional;
import java.util.Set;

/** Says how a run ended, from the tracer's last word and from why Hanoi stopped it. */
final class Endings {
    private static final int LONGEST_DETAIL = 200;

    /** What a program throws when it reads past the end of its input, or uses the nothing that it got there. */
    private static final Set<String> INPUT_ERRORS = Set.of(
            "EOFError",
            "ValueError",
            "IndexError",
            "EOFException",
            "NoSuchElementException",
            "NumberFormatException",
            "NullPointerException");

    private final TraceEvents events;
    private final Stop stop;
    private final Limits limits;
    private final int outputBytes;
    private final End end;

    Endings(TraceEvents events, Stop stop, Limits limits, int outputBytes) {
        this.events = events;
        this.stop = stop;
        this.limits = limits;
        this.outputBytes = outputBytes;
        end = events.end().orElse(new End(stop == Stop.NONE ? "lost" : "stopped", Optional.empty(), ""));
    }

    /** How many bytes of the output are worth keeping: not the endless prompts of a program that has no more input. */
    int usefulOutput() {
        return keptAsking() ? Math.max(0, Math.min(events.firstStarved().orElse(0), outputBytes)) : outputBytes;
    }

    Ending ending() {
        if (keptAsking()) {
            return new Ending(Kind.TOO_LONG, Message.of("ended.input"), where(), true);
        }
        if (stop == Stop.OUTPUT) {
            return at(Kind.TOO_LONG, Message.of("ended.output", limits.outputMegabytes()));
        }
        return switch (end.how()) {
            case "finished" -> nowhere(Kind.FINISHED, Message.of("ended.finished"));
            case "not-compiled" -> at(Kind.NOT_COMPILED, Message.of("ended.not-compiled", detail()));
            case "python-2" -> at(Kind.NOT_COMPILED, Message.of("ended.python-2"));
            case "python-2-name" -> at(Kind.ERROR, Message.of("ended.python-2-name", detail()));
            case "no-main" -> nowhere(Kind.ERROR, Message.of("ended.no-main"));
            case "error" ->
                lackedInput()
                        ? new Ending(Kind.ERROR, Message.of("ended.input"), where(), true)
                        : at(Kind.ERROR, Message.of("ended.error", detail()));
            case "exit" -> at(Kind.ERROR, Message.of("ended.exit", detail()));
            case "too-deep" -> at(Kind.TOO_DEEP, Message.of("ended.too-deep", limits.depth()));
            case "memory" -> at(Kind.ERROR, Message.of("ended.memory", limits.memoryMegabytes()));
            case "stopped" ->
                at(Kind.TOO_LONG, Message.of("ended.time", limits.time().toSeconds()));
            case "not-started" -> nowhere(Kind.NOT_RUN, Message.of("ended.not-started", detail()));
            default -> nowhere(events.events().isEmpty() ? Kind.NOT_RUN : Kind.ERROR, Message.of("ended.lost"));
        };
    }

    private boolean keptAsking() {
        return end.how().equals("stopped") && events.firstStarved().isPresent();
    }

    private boolean lackedInput() {
        return events.lastStarved().orElse(-1) == outputBytes
                && INPUT_ERRORS.contains(end.detail().split(":", 2)[0]);
    }

    /** The first line of what the compiler or the exception said, to stand inside a sentence. */
    private String detail() {
        String line = end.detail().lines().findFirst().orElse("").strip();
        return line.length() > LONGEST_DETAIL ? line.substring(0, LONGEST_DETAIL) + "…" : line.replaceFirst("\\.$", "");
    }

    private Optional<SourceLine> where() {
        return end.where().or(events::lastLine);
    }

    private Ending at(Kind kind, Message reason) {
        return new Ending(kind, reason, where(), false);
    }

    private static Ending nowhere(Kind kind, Message reason) {
        return new Ending(kind, reason, Optional.empty(), false);
    }
}
