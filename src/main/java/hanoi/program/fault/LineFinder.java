package hanoi.program.fault;

import hanoi.model.Peg;
import hanoi.program.trace.SourceLine;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import hanoi.program.trace.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the line of the source that is behind a wrong step, which may be in a helper function. */
final class LineFinder {
    private static final Pattern TEST = Pattern.compile("\\b(if|elif|while|switch|match)\\b|\\?");

    /** A return, any blank lines and comments, and then a statement with the same indentation. */
    private static final Pattern RETURN_BEFORE_CODE =
            Pattern.compile("(?U)(\\h+)return\\b.*\\n(?:\\h*(?:#.*)?\\n)*+\\1\\w");

    private final Supposition supposition;

    LineFinder(Supposition supposition) {
        this.supposition = supposition;
    }

    /** The last test of the size, up to the call's first act. */
    Optional<TraceStep> baseCaseTest(TracedCall call, List<Act> acts) {
        Pattern size = Pattern.compile("(?U)\\b" + Pattern.quote(supposition.sizeName()) + "\\b");
        return call.steps().stream()
                .filter(step ->
                        acts.isEmpty() || step.number() <= acts.get(0).step().number())
                .filter(step -> {
                    String text = call.lineOf(step).text();
                    return TEST.matcher(text).find() && size.matcher(text).find();
                })
                .reduce((earlier, later) -> later);
    }

    /** The {@code return} that ended the call, if it cuts off code of its own block. That does not compile in Java. */
    Optional<SourceLine> earlyReturn(TracedCall call) {
        return call.steps().stream()
                .reduce((earlier, later) -> later)
                .map(last -> call.lineOf(last))
                .filter(line -> RETURN_BEFORE_CODE
                        .matcher(line.file()
                                .text()
                                .lines()
                                .skip(line.number() - 1L)
                                .collect(Collectors.joining("\n")))
                        .lookingAt());
    }

    /** The act's line. But a move may be made in pieces, or by a helper that was rightly asked. */
    SourceLine lineAtFault(TracedCall call, Act act, Optional<Job> needed) {
        if (act.move().isEmpty() || needed.isEmpty()) {
            return call.lineOf(act.step());
        }
        MadeMove made = act.move().get();
        TraceStep piece =
                (made.move().to().equals(needed.get().to()) ? made.sourceStep() : made.step()).orElse(act.step());
        TracedCall owner = call;
        while (true) {
            Optional<TraceStep> step = stepTowards(owner, piece);
            Optional<TracedCall> helper = step.flatMap(TraceStep::callee);
            if (helper.isEmpty() || !isRightlyAsked(helper.get(), needed.get())) {
                TextOrigin origin = new TextOrigin(supposition.pegs(), other -> isRightlyAsked(other, needed.get()));
                return step.isPresent() ? origin.of(owner, step.get()) : call.lineOf(act.step());
            }
            owner = helper.get();
        }
    }

    private boolean isRightlyAsked(TracedCall helper, Job needed) {
        return pegsGiven(helper, needed.disks()).equals(List.of(needed.from(), needed.to()));
    }

    /** The pegs among a helper's arguments. Where pegs are numbers, the disk's number may stand before or after them. */
    List<Peg> pegsGiven(TracedCall helper, int disk) {
        List<Variable> given = helper.arguments().stream()
                .filter(value -> supposition.pegs().pegOf(value).isPresent())
                .filter(value -> !value.name().equals(supposition.sizeName()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (given.size() == 3) {
            IntStream.of(0, 2)
                    .filter(place -> given.get(place).number().equals(OptionalInt.of(disk)))
                    .findFirst()
                    .ifPresent(given::remove);
        }
        return given.stream()
                .flatMap(value -> supposition.pegs().pegOf(value).stream())
                .toList();
    }

    /** The act's line, or the helper's if that was told the right disk. */
    SourceLine lineOfDisk(TracedCall call, Act act, Job needed) {
        return act.step()
                .callee()
                .filter(helper -> helper.arguments().stream()
                        .anyMatch(value -> value.number().orElse(0) == needed.disks()))
                .flatMap(helper -> act.move()
                        .flatMap(MadeMove::step)
                        .flatMap(piece -> stepTowards(helper, piece))
                        .map(step -> helper.lineOf(step)))
                .orElse(call.lineOf(act.step()));
    }

    /** The call's own step that is {@code inner}, or leads to it. */
    private static Optional<TraceStep> stepTowards(TracedCall call, TraceStep inner) {
        return call.steps().stream()
                .filter(step -> step.number() <= inner.number())
                .reduce((earlier, later) -> later);
    }
}
