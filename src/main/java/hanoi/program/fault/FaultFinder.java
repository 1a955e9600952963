package hanoi.program.fault;

import hanoi.check.Verdict;
import hanoi.model.Peg;
import hanoi.model.Rules;
import hanoi.program.fault.Finding.Kind;
import hanoi.program.trace.Ending;
import hanoi.program.trace.TracedCall;
import hanoi.solver.Setup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Tries every supposition about the parameters, and keeps the one that blames the fewest lines. */
public final class FaultFinder {
    private final Evidence evidence;
    private final boolean hasReturned;

    /** The checks whose suppositions are the best and equally good, with the likeliest first. */
    private final List<CallCheck> best;

    public FaultFinder(Evidence evidence, List<Recursion> recursions) {
        this.evidence = evidence;
        hasReturned = recursions.stream()
                .flatMap(function -> function.outermost().stream())
                .allMatch(TracedCall::hasReturned);
        List<CallCheck> checks = new ArrayList<>();
        if (isClassic(evidence.assignment().setupFor(evidence.disks()))
                && isClassicOrMoved(evidence.report().setup())) {
            recursions.forEach(function -> checks.addAll(checksOf(function)));
        }
        Comparator<CallCheck> merit = merit();
        checks.sort(merit.thenComparing(check -> !check.task.to().equals(evidence.target()))
                .thenComparing(check -> -check.rightSteps()));
        best = checks.stream()
                .filter(check -> merit.compare(check, checks.get(0)) == 0)
                .toList();
    }

    private static boolean isClassic(Setup setup) {
        return setup.target().isPresent() && isClassicOrMoved(setup);
    }

    /** The checker may have moved the tower to the peg from which the program starts. */
    private static boolean isClassicOrMoved(Setup setup) {
        return setup.puzzle().rules().equals(Rules.allLinked(3))
                && setup.puzzle().colours() == 1;
    }

    private List<CallCheck> checksOf(Recursion function) {
        // A program may solve several towers. The one that counts made the moves that were judged.
        TracedCall outermost = function.outermost().stream()
                .filter(call -> !new SeenMoves(call, evidence).isEmpty())
                .findFirst()
                .orElse(function.outermost().get(function.outermost().size() - 1));
        SeenMoves moves = new SeenMoves(outermost, evidence);
        return Supposition.allFor(function, outermost, evidence).stream()
                .map(supposition -> new CallCheck(supposition, outermost, moves))
                .filter(check -> fits(check, outermost))
                .toList();
    }

    /** Whether the function looks like the classic recursion at all, under this supposition. */
    private boolean fits(CallCheck check, TracedCall outermost) {
        List<Finding> findings = check.findings();
        boolean isEvident = check.supposition.pegs().isEvident();
        boolean isSound = findings.isEmpty() && outermost.hasReturned();
        boolean startsRight =
                check.task.from().equals(Peg.A) || (isEvident && (isSound || check.supposition.fittingNames() >= 2));
        boolean sizesMakeNoSense = findings.size() > 1
                && findings.stream()
                        .allMatch(found -> found.kind() == Kind.WRONG_SIZE || found.kind() == Kind.WRONG_ARGUMENTS);
        return startsRight
                && !check.loops()
                && findings.size() <= (check.supposition.spare().isPresent() ? CallCheck.MAX_LINES : 1)
                && !sizesMakeNoSense
                && (isEvident || check.rightSteps() > 0 || check.task.disks() == evidence.disks());
    }

    /** The better comes first. */
    private Comparator<CallCheck> merit() {
        return Comparator.<CallCheck, Integer>comparing(
                        check -> check.findings().size())
                .thenComparing(check -> check.task.disks() != evidence.disks())
                .thenComparing(check -> !check.supposition.pegs().isEvident())
                .thenComparing(check -> -check.supposition.fittingNames())
                .thenComparing(check -> evidence.isPrinted() && !check.task.to().equals(evidence.target()))
                .thenComparing(check -> check.supposition.spread());
    }

    public Roles roles() {
        return best.stream()
                .findFirst()
                .filter(check -> !isSound() || check.findings().isEmpty())
                .map(check -> check.supposition.toRoles())
                .orElse(Roles.UNKNOWN);
    }

    public Optional<Fault> fault() {
        boolean hasWrongStep =
                !isSound() && best.stream().anyMatch(check -> findingOf(check).isPresent());
        if (hasWrongStep) {
            // Naming a wrong line is worse than naming none.
            boolean agree = best.stream()
                            .map(check -> findingOf(check).map(Finding::line))
                            .distinct()
                            .count()
                    == 1;
            return findingOf(best.get(0)).filter(finding -> agree).map(FaultWording::of);
        }
        Ending ending = evidence.trace().ending();
        boolean failed = ending.kind() == Ending.Kind.NOT_COMPILED || ending.kind() == Ending.Kind.ERROR;
        return failed && !ending.lackedInput() && evidence.report().verdict() != Verdict.ILLEGAL
                ? ending.where().map(line -> FaultWording.ofError(line, evidence.trace()))
                : Optional.empty();
    }

    private Optional<Finding> findingOf(CallCheck check) {
        return check.findings().stream()
                .findFirst()
                .or(() -> check.misnamed().filter(found -> evidence.report().verdict() == Verdict.ILLEGAL));
    }

    /** Whether the moves carry the tower to some peg. A run that was cut short inside the recursion may only have begun a larger one. */
    private boolean isSound() {
        Ending ending = evidence.trace().ending();
        return evidence.report().verdict().isSound()
                && (ending.kind() == Ending.Kind.FINISHED || ending.lackedInput() || hasReturned);
    }
}
