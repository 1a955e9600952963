package hanoi.check;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.solver.Algorithm;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Recognises the usual slips, by asking what the moves would have done without each. It never changes a verdict. */
final class Causes {
    private static final int MAX_COMPARED = 255;
    private static final List<Integer> UNCHANGED = List.of(0, 1, 2);

    /** How the classic recursion passes on its source, spare and target. */
    private static final List<Integer> FIRST_CALL = List.of(0, 2, 1);

    private static final List<Integer> SECOND_CALL = List.of(1, 0, 2);

    private Causes() {}

    static Optional<Message> of(Game game, Setup setup, boolean legal, ProgressListener progress) {
        Puzzle puzzle = setup.puzzle();
        Predicate<Game> solves = changed -> changed.play(puzzle, progress).reaches(puzzle.goal());
        if (solves.test(game.with(Move::reversed))) {
            return Optional.of(Message.of("cause.reversed"));
        }
        if (solves.test(game.with(move -> new Move(mirrored(move.from()), mirrored(move.to()))))) {
            return Optional.of(Message.of("cause.mirrored"));
        }
        if (solves.test(new Game(game.transcript(), game.meaning(), false))) {
            return Optional.of(Message.of("cause.numbers"));
        }
        if (!setup.isStandard()) {
            return Optional.empty();
        }
        for (int sizes : List.of(puzzle.sizes() - 1, puzzle.sizes() + 1)) {
            if (sizes >= 1 && sizes <= setup.type().maxSizes()) {
                Puzzle other = setup.type().puzzle(sizes);
                if (game.play(other, progress).reaches(other.goal())) {
                    return Optional.of(Message.of(
                            sizes < puzzle.sizes() ? "cause.fewer" : "cause.more", other.disks(), puzzle.disks()));
                }
            }
        }
        for (Solver solver : setup.solvers()) {
            if (legal && solver instanceof Algorithm) {
                Timeline solution = solver.solve(puzzle);
                if (begins(solution, game)) {
                    BigInteger missing = solution.length().subtract(BigInteger.valueOf(game.size()));
                    return Optional.of(
                            Message.of("cause.stopped", solver.name(), missing, Message.of("solver." + solver.name())));
                }
            }
        }
        return otherPuzzle(game, setup, progress)
                .or(() -> puzzle.colours() == 1 && puzzle.rules().joinsAllPegs() ? recursion(game) : Optional.empty());
    }

    /** The moves may be most of a solution, too: a teacher who forgets to choose the puzzle should still be told. */
    private static Optional<Message> otherPuzzle(Game game, Setup setup, ProgressListener progress) {
        Puzzle puzzle = setup.puzzle();
        for (PuzzleType type : Catalogue.types()) {
            if (type.equals(setup.type()) || !type.rules().joinsAllPegs()) {
                continue;
            }
            int sizes = Math.max(1, Math.min(type.maxSizes(), game.sizes(type)));
            Setup other = Setup.of(type, sizes);
            // Where the count was inferred from the disks named, it is that of their sizes.
            boolean isAsLarge = other.puzzle().disks() == puzzle.disks() || (sizes > 1 && sizes == puzzle.sizes());
            boolean solves = isAsLarge
                    && game.play(other.puzzle(), progress)
                            .reaches(other.puzzle().goal());
            if (solves || (type.colours() > 1 && sizes > 1 && isMostOfASolution(game, other))) {
                return Optional.of(Message.of(
                        solves ? "cause.puzzle" : "cause.puzzle-begun",
                        type.name(),
                        puzzle.name(),
                        Message.of("puzzle." + type.name()),
                        Message.of("puzzle." + puzzle.name())));
            }
        }
        return Optional.empty();
    }

    private static boolean isMostOfASolution(Game game, Setup setup) {
        return setup.solvers().stream()
                .filter(Algorithm.class::isInstance)
                .map(solver -> solver.solve(setup.puzzle()))
                .anyMatch(solution -> solution.length().compareTo(BigInteger.valueOf(2L * game.size())) < 0
                        && begins(solution, game));
    }

    private static boolean begins(Timeline solution, Game game) {
        Iterator<Move> moves = solution.movesAfter(BigInteger.ZERO);
        return IntStream.range(0, game.size())
                        .allMatch(i -> moves.hasNext() && moves.next().equals(game.move(i)))
                && moves.hasNext();
    }

    private static Peg mirrored(Peg peg) {
        return new Peg(PegOrder.PEGS - 1 - peg.index());
    }

    /** Tries every order in which the two recursive calls could pass the pegs. */
    private static Optional<Message> recursion(Game game) {
        if (game.size() < 3 || Integer.bitCount(game.size() + 1) != 1) {
            return Optional.empty();
        }
        for (List<Integer> first : tried(FIRST_CALL)) {
            for (List<Integer> second : tried(SECOND_CALL)) {
                if (IntStream.range(0, Math.min(game.size(), MAX_COMPARED))
                        .allMatch(i -> game.move(i).equals(moveOf(i + 1, game.size(), first, second)))) {
                    return blame(first, second);
                }
            }
        }
        return Optional.empty();
    }

    /** A short game fits several orders, so the likeliest come first. */
    private static List<List<Integer>> tried(List<Integer> right) {
        return Stream.concat(Stream.of(right), PegOrder.PERMUTATIONS.stream())
                .distinct()
                .toList();
    }

    private static Optional<Message> blame(List<Integer> first, List<Integer> second) {
        boolean firstWrong = !first.equals(FIRST_CALL);
        boolean secondWrong = !second.equals(SECOND_CALL);
        if (!firstWrong && !secondWrong) {
            return Optional.empty();
        }
        Message calls =
                Message.of(!secondWrong ? "cause.call.first" : firstWrong ? "cause.call.both" : "cause.call.second");
        return Optional.of(Message.of(
                (firstWrong ? first : second).equals(UNCHANGED) ? "cause.unswapped" : "cause.misordered", calls));
    }

    /** Move {@code number} of the {@code total} that such a recursion makes. */
    private static Move moveOf(int number, int total, List<Integer> first, List<Integer> second) {
        List<Peg> pegs = Peg.row(PegOrder.PEGS);
        int rest = number;
        for (int middle = (total + 1) / 2; rest != middle; middle /= 2) {
            pegs = (rest < middle ? first : second).stream().map(pegs::get).toList();
            rest %= middle;
        }
        return new Move(pegs.get(0), pegs.get(2));
    }
}
