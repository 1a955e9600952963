package hanoi.solver;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.timeline.Call;
import hanoi.timeline.Frame;
import hanoi.timeline.Plan;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The textbook solution of a puzzle beside its shortest: where they part, and which sizes the saving comes from. */
public record Comparison(Side textbook, Side shortest, BigInteger sharedMoves) {
    /** One of the two solutions, with how many moves the trays of each size make in it, size 1 first. */
    public record Side(Setup setup, Timeline timeline, List<BigInteger> movesBySize) {
        /** The moves of the sizes from {@code smallest} to {@code largest}. */
        public BigInteger moves(int smallest, int largest) {
            return movesBySize.subList(smallest - 1, largest).stream().reduce(BigInteger.ZERO, BigInteger::add);
        }
    }

    /** Whether the puzzle has a shortest algorithm that is not the textbook's. */
    public static boolean isPossible(Setup setup) {
        return setup.solvers().stream()
                .map(Solver::name)
                .toList()
                .containsAll(List.of(Solver.TEXTBOOK, Solver.SHORTEST));
    }

    /** The puzzle by its textbook solver. One that {@link #isPossible cannot be compared} is a {@link BadInputException}. */
    public static Setup textbookOf(Setup setup) {
        if (!isPossible(setup)) {
            throw new BadInputException(
                    "error.compare",
                    Catalogue.types().stream()
                            .filter(type -> isPossible(Setup.of(type, 1)))
                            .map(PuzzleType::name)
                            .toList());
        }
        return setup.with(setup.type().solver(Solver.TEXTBOOK));
    }

    public static Comparison of(Setup setup) {
        Side textbook = side(setup, Solver.TEXTBOOK);
        Side shortest = side(setup, Solver.SHORTEST);
        return new Comparison(textbook, shortest, sharedMoves(textbook.timeline(), shortest.timeline()));
    }

    /** The step of the shortest solution that makes move number {@code move}, if it has such a move. */
    public Optional<Plan.Step> shortestStep(BigInteger move) {
        return shortest.timeline().plan().steps().stream()
                .filter(step -> step.firstMove().compareTo(move) <= 0 && move.compareTo(step.lastMove()) <= 0)
                .findFirst();
    }

    /** Why the shortest solution takes {@code step}, and what the textbook does in its place. */
    public Message contrast(Plan.Step step) {
        // A stage's title begins with the largest size that it settles.
        int size = (Integer)
                shortest.timeline().plan().stageOf(step).title().values().get(0);
        String tag = step.end(shortest.timeline()).tag();
        Optional<String> key =
                shortest.setup().puzzle().colours() == 2 ? twoColourContrast(tag) : threeColourContrast(tag);
        Message reason = step.reason().form("long");
        return key.map(found -> Message.of(found, size, size - 1, Peg.A, Peg.B, Peg.C, reason))
                .orElse(reason);
    }

    /** The tags are those of the algorithm's lines. A line that only makes way needs no more than its own reason. */
    private static Optional<String> twoColourContrast(String tag) {
        return Optional.ofNullable(
                switch (tag) {
                    case "uncover", "two-1", "last-yellow", "last-blue" -> "compare.why.alike";
                    case "large-yellow", "two-2" -> "compare.why.blue-waits";
                    case "uncover-next" -> "compare.why.next-pair";
                    case "turn-back" -> "compare.why.onto-blue";
                    case "turn-again", "two-4" -> "compare.why.frees-blue";
                    case "large-blue", "two-6" -> "compare.why.blue-straight";
                    case "next-blue", "two-7" -> "compare.why.two-settled";
                    default -> null;
                });
    }

    private static Optional<String> threeColourContrast(String tag) {
        return Optional.ofNullable(
                switch (tag) {
                    case "uncover", "pair", "clear", "settle" -> "compare.why.alike";
                    case "uncover-three" -> "compare.why.other-peg";
                    case "turn" -> "compare.why.only-two";
                    case "turn-back" -> "compare.why.yellow-twice";
                    case "blue-home" -> "compare.why.blue-straight";
                    case "red-home" -> "compare.why.six-moves";
                    case "last-red", "last-yellow" -> "compare.why.last-two";
                    case "one-1", "one-2" -> "compare.why.yellow-straight";
                    default -> null;
                });
    }

    private static Side side(Setup puzzle, String solver) {
        Setup setup = puzzle.with(puzzle.type().solver(solver));
        Timeline timeline = setup.timeline();
        BigInteger[] moves = new BigInteger[setup.puzzle().sizes()];
        Arrays.fill(moves, BigInteger.ZERO);
        for (Plan.Step step : timeline.plan().steps()) {
            if (step.call().isPresent()) {
                // In a pile, each size crosses twice as often as the next larger one.
                int sizes = step.call().get().signature().sizes();
                for (int size = 1; size <= sizes; size++) {
                    moves[size - 1] = moves[size - 1].add(
                            BigInteger.valueOf(setup.puzzle().colours()).shiftLeft(sizes - size));
                }
            } else {
                int size = step.end(timeline).trayMove().orElseThrow().tray().size();
                moves[size - 1] = moves[size - 1].add(step.length());
            }
        }
        return new Side(setup, timeline, List.of(moves));
    }

    /** Skips an opening call that both make, which may be far too long to play, and then compares move by move. */
    private static BigInteger sharedMoves(Timeline one, Timeline other) {
        Plan.Step opening = one.plan().steps().get(0);
        Optional<Call> call = opening.call().map(Frame::call);
        boolean openAlike = call.isPresent()
                && call.equals(other.plan().steps().get(0).call().map(Frame::call));
        BigInteger shared = openAlike ? opening.lastMove() : BigInteger.ZERO;
        Iterator<Move> moves = one.movesAfter(shared);
        Iterator<Move> otherMoves = other.movesAfter(shared);
        while (moves.hasNext() && otherMoves.hasNext() && moves.next().equals(otherMoves.next())) {
            shared = shared.add(BigInteger.ONE);
        }
        return shared;
    }
}
