package hanoi.program;

import hanoi.check.Assignment;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.program.fault.Evidence;
import hanoi.program.fault.MadeMove;
import hanoi.program.fault.PegArguments;
import hanoi.program.trace.Trace;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TraceWalk;
import hanoi.solver.Setup;
import hanoi.support.ProgressListener;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The moves that a program makes in its own three lists. */
final class TowerMoves {
    /** A disk that left a list, or entered one. */
    private record Change(int disk, int tower, TraceStep step) {}

    private record Transfer(Change taken, Change put) {}

    private final Trace trace;
    private final List<List<Integer>> start;
    private final List<Integer> disks;
    private final List<Transfer> transfers = new ArrayList<>();

    TowerMoves(Trace trace) {
        this.trace = trace;
        start = trace.startTowers().orElse(List.of());
        disks = start.stream().flatMap(List::stream).toList();
        List<Change> taken = new ArrayList<>();
        List<Change> put = new ArrayList<>();
        List<List<Integer>> before = start;
        for (TraceStep step : TraceWalk.steps(trace)) {
            List<List<Integer>> after = step.towers().orElse(before);
            for (int tower = 0; step.towers().isPresent() && tower < before.size(); tower++) {
                taken.addAll(changes(before.get(tower), after.get(tower), tower, step));
                put.addAll(changes(after.get(tower), before.get(tower), tower, step));
            }
            pair(taken, put);
            before = after;
        }
    }

    /** The disks that are in {@code one} and not in {@code other}. */
    private List<Change> changes(List<Integer> one, List<Integer> other, int tower, TraceStep step) {
        List<Integer> rest = new ArrayList<>(one);
        other.forEach(disk -> rest.remove((Object) disk));
        return rest.stream()
                .filter(disks::contains)
                .map(disk -> new Change(disk, tower, step))
                .toList();
    }

    /** A move is whole when its disk has both left and arrived, in either order. */
    private void pair(List<Change> taken, List<Change> put) {
        for (Change arrival : List.copyOf(put)) {
            taken.stream()
                    .filter(left -> left.disk() == arrival.disk())
                    .findFirst()
                    .ifPresent(left -> {
                        transfers.add(new Transfer(left, arrival));
                        taken.remove(left);
                        put.remove(arrival);
                    });
        }
    }

    boolean isEmpty() {
        return transfers.isEmpty();
    }

    /** Judges the moves. Lists have no place on a board, so any target passes. */
    Evidence judge(Assignment assignment) {
        Setup setup =
                assignment.setupFor(disks.size() / assignment.typeOrDefault().colours());
        Assignment task = assignment
                .withPuzzle(Optional.of(setup.type()), Optional.of(setup))
                .withWording(Optional.empty(), Optional.empty());
        List<List<Peg>> orders = orders();
        return orders.stream()
                .map(pegs -> judge(task, pegs))
                .filter(evidence -> evidence.report().verdict().passes())
                .findFirst()
                .orElseGet(() -> judge(task.withAnyTarget(), orders.get(0)));
    }

    private Evidence judge(Assignment task, List<Peg> pegs) {
        List<MadeMove> moves = moves(pegs);
        String text = moves.stream().map(TowerMoves::describe).collect(Collectors.joining());
        Report report = Checker.check(text, task, ProgressListener.NONE);
        return new Evidence(trace, task, report, moves, pegs, false);
    }

    private static String describe(MadeMove made) {
        String disk = made.disk().isPresent() ? " " + made.disk().getAsInt() : "";
        return "Move disk" + disk + " from " + made.move().from() + " to "
                + made.move().to() + "\n";
    }

    /** The ways to give each list a peg: by the names of their owners, or else with the fullest on the left. */
    private List<List<Peg>> orders() {
        int fullest = IntStream.range(0, start.size())
                .boxed()
                .max(Comparator.comparing(tower -> start.get(tower).size()))
                .orElseThrow();
        return PegArguments.pegsOfTowers(trace)
                .filter(pegs -> pegs.get(fullest).equals(Peg.A))
                .map(List::of)
                .orElseGet(() -> PegArguments.ORDERS.stream()
                        .filter(pegs -> pegs.get(fullest).equals(Peg.A))
                        .toList());
    }

    /** Looks behind printed moves that only report those in the lists, since a true report is not at fault. */
    Evidence behind(Evidence printed) {
        List<Move> wanted = printed.moves().stream().map(MadeMove::move).toList();
        return PegArguments.ORDERS.stream()
                .filter(pegs -> !isEmpty()
                        && moves(pegs).stream().map(MadeMove::move).toList().equals(wanted))
                .findFirst()
                .map(pegs -> new Evidence(trace, printed.assignment(), printed.report(), moves(pegs), pegs, true))
                .orElse(printed);
    }

    private List<MadeMove> moves(List<Peg> pegs) {
        return transfers.stream()
                .map(transfer -> new MadeMove(
                        new Move(
                                pegs.get(transfer.taken().tower()),
                                pegs.get(transfer.put().tower())),
                        sizeOf(transfer.put().disk()),
                        Optional.of(transfer.taken().step()),
                        Optional.of(transfer.put().step())))
                .toList();
    }

    /** In a single tower of different disks, the top is the end from which the first was taken. */
    private OptionalInt sizeOf(int disk) {
        if (!start.contains(disks) || disks.stream().distinct().count() < disks.size()) {
            return OptionalInt.empty();
        }
        boolean topIsFirst = transfers.get(0).taken().disk() == disks.get(0);
        return OptionalInt.of(topIsFirst ? disks.indexOf(disk) + 1 : disks.size() - disks.indexOf(disk));
    }
}
