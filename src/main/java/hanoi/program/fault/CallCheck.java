package hanoi.program.fault;

import hanoi.model.Peg;
import hanoi.program.fault.Alignment.Pair;
import hanoi.program.fault.Finding.Kind;
import hanoi.program.trace.SourceLine;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Under one supposition, checks one call at a time and trusts the calls that it makes. */
final class CallCheck {
    /** With more lines blamed than this, the supposition is more likely wrong than they are. */
    static final int MAX_LINES = 2;

    final Supposition supposition;

    /** The job of the outermost call. */
    final Job task;

    private final SeenMoves moves;
    private final LineFinder lines;

    /** The first finding for each line, in the order in which they happened. */
    private final Map<SourceLine, Finding> findings = new LinkedHashMap<>();

    private Optional<Finding> misnamed = Optional.empty();
    private int rightSteps;
    private boolean loops;

    CallCheck(Supposition supposition, TracedCall outermost, SeenMoves moves) {
        this.supposition = supposition;
        this.moves = moves;
        lines = new LineFinder(supposition);
        task = supposition.jobOf(outermost).orElseThrow();
        check(outermost, task, true);
    }

    List<Finding> findings() {
        return List.copyOf(findings.values());
    }

    /** The first move that names another disk than its call's. After any other fault that may be the truth. */
    Optional<Finding> misnamed() {
        return misnamed;
    }

    int rightSteps() {
        return rightSteps;
    }

    /** Whether a call goes round a loop, as when that takes the place of the second recursive call. */
    boolean loops() {
        return loops;
    }

    private static boolean hasLoop(List<Act> acts) {
        return IntStream.range(1, acts.size())
                .anyMatch(
                        i -> acts.get(i).step().line() < acts.get(i - 1).step().line());
    }

    /** @param knowsDisk false in a call for one disk that stands for the move of a larger one */
    private void check(TracedCall call, Job job, boolean knowsDisk) {
        List<Act> all = new ArrayList<>();
        call.steps().forEach(step -> addActs(step, step, job, all));
        loops = loops || hasLoop(all);
        List<Act> acts = all.stream()
                .filter(act -> !(job.disks() == 1 && act.isCallForNoDisks()))
                .toList();
        List<Pair> pairs = new Alignment(stepsOf(job), acts, call.hasReturned(), seesMoves(call, acts)).pairs();
        if (pairs.stream().allMatch(Pair::isRight) || !blamesBaseCase(call, job, acts, pairs)) {
            int next = 0;
            for (Pair pair : pairs) {
                // Calls for no disks are harmless here, so long as they do nothing.
                while (pair.act().isPresent()
                        && !all.get(next).equals(pair.act().get())) {
                    enter(all.get(next++), true);
                }
                next += pair.act().isPresent() ? 1 : 0;
                judge(call, job, pair, pairs, knowsDisk);
            }
            all.subList(next, all.size()).forEach(act -> enter(act, true));
        }
    }

    /** A call that printed something and yet made no move may have worded it in a way that was not understood. */
    private boolean seesMoves(TracedCall call, List<Act> acts) {
        return moves.areSeenIn(call) && (acts.stream().anyMatch(act -> !act.isCall()) || !prints(call));
    }

    private boolean prints(TracedCall call) {
        return call.steps().stream()
                .anyMatch(step -> step.callee()
                        .map(callee -> !supposition.function().includes(callee) && prints(callee))
                        .orElse(step.printed() > step.printedBefore()));
    }

    private static List<Job> stepsOf(Job job) {
        Job move = new Job(false, job.disks(), job.from(), job.to());
        if (job.disks() <= 1) {
            return job.disks() == 1 ? List.of(move) : List.of();
        }
        Peg spare = job.spare();
        return List.of(
                new Job(true, job.disks() - 1, job.from(), spare),
                move,
                new Job(true, job.disks() - 1, spare, job.to()));
    }

    /** Adds what {@code step} does, which is the call's step {@code own} or lies in a helper that it called. */
    private void addActs(TraceStep own, TraceStep step, Job job, List<Act> acts) {
        for (MadeMove made : moves.of(step)) {
            Job asked = new Job(
                    false,
                    made.disk().orElse(0),
                    made.move().from(),
                    made.move().to());
            acts.add(new Act(own, Optional.of(asked), true, Optional.empty(), Optional.of(made)));
        }
        step.callee().ifPresent(callee -> {
            if (supposition.function().includes(callee)) {
                boolean isWellFormed = supposition.jobOf(callee).isPresent();
                acts.add(new Act(own, supposition.askedBy(callee), isWellFormed, step.callee(), Optional.empty()));
            } else {
                int before = acts.size();
                callee.steps().forEach(inner -> addActs(own, inner, job, acts));
                List<Peg> given = lines.pegsGiven(callee, job.disks());
                // A helper that throws, as at an empty list, still shows which move it was asked for.
                if (!callee.hasReturned() && acts.size() == before && given.size() == 2) {
                    Job asked = new Job(false, 0, given.get(0), given.get(1));
                    acts.add(new Act(own, Optional.of(asked), true, Optional.empty(), Optional.empty()));
                }
            }
        });
    }

    private void enter(Act act, boolean knowsDisk) {
        if (act.isCall() && findings.size() <= MAX_LINES) {
            check(act.callee().orElseThrow(), act.asked().orElseThrow(), knowsDisk);
        }
    }

    /** Blames the base case, if a call for no disks does something or a call stops where it should go on. */
    private boolean blamesBaseCase(TracedCall call, Job job, List<Act> acts, List<Pair> pairs) {
        Optional<TraceStep> test = lines.baseCaseTest(call, acts);
        boolean stopsEarly = test.isPresent()
                && call.hasReturned()
                && acts.size() < Math.min(2, job.disks())
                && call.callees().noneMatch(supposition.function()::includes);
        if (job.disks() > 0 && !stopsEarly) {
            return false;
        }
        Kind kind = stopsEarly ? Kind.STOPS_EARLY : test.isPresent() ? Kind.GOES_ON : Kind.NO_BASE_CASE;
        SourceLine line = test.map(step -> call.lineOf(step)).orElse(call.header());
        Optional<TraceStep> step = test.or(() -> Optional.of(acts.get(0).step()));
        findings.putIfAbsent(line, new Finding(kind, line, call, job, step, pairs.get(0), pairs));
        return true;
    }

    private void judge(TracedCall call, Job job, Pair pair, List<Pair> pairs, boolean knowsDisk) {
        if (pair.act().isEmpty()) {
            if (pairs.stream()
                    .noneMatch(other -> isMisplaced(other, pair.needed().orElseThrow()))) {
                Optional<TraceStep> next = pairs.subList(pairs.indexOf(pair), pairs.size()).stream()
                        .flatMap(later -> later.act().stream())
                        .map(Act::step)
                        .findFirst();
                Optional<SourceLine> exit = lines.earlyReturn(call).filter(found -> next.isEmpty());
                SourceLine line = exit.orElse(call.header());
                Kind kind = exit.isPresent() ? Kind.RETURNS_EARLY : Kind.MISSING;
                findings.putIfAbsent(line, new Finding(kind, line, call, job, next, pair, pairs));
            }
            return;
        }
        Act act = pair.act().get();
        Optional<TraceStep> step = Optional.of(act.step());
        if (!pair.isRight()) {
            SourceLine line = lines.lineAtFault(call, act, pair.needed());
            findings.putIfAbsent(line, new Finding(kindOf(job, pair, pairs), line, call, job, step, pair, pairs));
            return;
        }
        rightSteps++;
        Job needed = pair.needed().orElseThrow();
        boolean namesOther = act.move()
                .filter(made -> made.disk().orElse(needed.disks()) != needed.disks())
                .isPresent();
        if (namesOther && knowsDisk && misnamed.isEmpty()) {
            misnamed = Optional.of(
                    new Finding(Kind.WRONG_DISK, lines.lineOfDisk(call, act, needed), call, job, step, pair, pairs));
        }
        enter(act, knowsDisk && needed.isCall());
    }

    private static boolean isMisplaced(Pair pair, Job needed) {
        return pair.needed().isEmpty()
                && pair.act().filter(act -> act.does(needed)).isPresent();
    }

    private static Kind kindOf(Job job, Pair pair, List<Pair> pairs) {
        Act act = pair.act().orElseThrow();
        if (pair.needed().isEmpty()) {
            if (act.asked().filter(asked -> asked.disks() < 0).isPresent()) {
                return Kind.BELOW_ZERO;
            }
            Optional<Job> meant = stepsOf(job).stream()
                    .filter(act::does)
                    .filter(step -> pairs.stream()
                            .noneMatch(
                                    other -> other.isRight() && other.needed().equals(Optional.of(step))))
                    .findFirst();
            int place = pairs.indexOf(new Pair(meant, Optional.empty()));
            return meant.isEmpty()
                    ? Kind.EXTRA
                    : place >= 0 && place < pairs.indexOf(pair) ? Kind.TOO_LATE : Kind.TOO_EARLY;
        }
        Job needed = pair.needed().get();
        return act.asked()
                .map(asked -> asked.carried() != needed.carried()
                        ? Kind.WRONG_SIZE
                        : act.isWellFormed() ? Kind.WRONG_PEGS : Kind.WRONG_ARGUMENTS)
                .orElse(Kind.WRONG_ARGUMENTS);
    }
}
