package hanoi.program;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.program.fault.Evidence;
import hanoi.program.fault.Fault;
import hanoi.program.fault.FaultFinder;
import hanoi.program.fault.Job;
import hanoi.program.fault.MadeMove;
import hanoi.program.fault.Recursion;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.support.ProgressListener;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges a program from its trace. It runs nothing. */
public final class ProgramChecker {
    private ProgramChecker() {}

    /** Wrong moves can suggest any number of disks, so unless that was set, a faulty call's own size decides. */
    public static CheckedProgram check(StudentProgram program, Trace trace, Assignment assignment) {
        List<Recursion> recursions = Recursion.in(trace);
        CheckedProgram checked = checkAgainst(program, trace, recursions, assignment);
        int sizes = recursions.stream()
                .flatMap(function -> function.outermost().stream())
                .flatMap(call -> Stream.ofNullable(checked.roles().jobs().get(call)))
                .mapToInt(Job::disks)
                .max()
                .orElse(0);
        if (assignment.setup().isPresent()
                || checked.fault().isEmpty()
                || sizes < 1
                || sizes == checked.report().setup().puzzle().sizes()) {
            return checked;
        }
        return checkAgainst(
                program,
                trace,
                recursions,
                assignment.withPuzzle(assignment.type(), Optional.of(assignment.setupFor(sizes))));
    }

    private static CheckedProgram checkAgainst(
            StudentProgram program, Trace trace, List<Recursion> recursions, Assignment assignment) {
        PrintedMoves output = new PrintedMoves(trace);
        TowerMoves towers = new TowerMoves(trace);
        Report printed = Checker.check(output.text(), assignment, ProgressListener.NONE);
        Evidence evidence;
        List<MadeMove> moves;
        if (printed.verdict() == Verdict.UNREADABLE && !towers.isEmpty()) {
            evidence = towers.judge(assignment);
            moves = evidence.moves();
        } else {
            moves = output.tie(printed.printed());
            evidence = towers.behind(new Evidence(trace, assignment, printed, moves, List.of(), true));
        }

        FaultFinder finder = new FaultFinder(evidence, recursions);
        Optional<Fault> fault = finder.fault();
        boolean isRecursive = !recursions.isEmpty();
        Report report = new ProgramReport(program, evidence, isRecursive, fault.isPresent()).report();
        List<TracedMove> traced = moves.stream()
                .map(made -> new TracedMove(made.move(), made.step()))
                .toList();
        return new CheckedProgram(program, trace, report, traced, isRecursive, finder.roles(), fault);
    }
}
