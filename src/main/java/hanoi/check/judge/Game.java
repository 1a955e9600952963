package hanoi.check.judge;

import hanoi.check.PrintedGame;
import hanoi.check.format.PrintedMove;
import hanoi.check.parse.MoveLog;
import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.RuleViolation;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.solver.PuzzleType;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.timeline.Recording;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The printed moves in one interpretation, ready to be played.
 *
 * @param first the index in the log of the first of its {@code size} moves
 * @param interpretation changes each move before it is played, for example by reversing it
 * @param checksDisks whether a move must take the disk that it names
 */
record Game(MoveLog log, int first, int size, UnaryOperator<Move> interpretation, boolean checksDisks) {
    private static final int MOVES_PER_PROGRESS_REPORT = 1 << 14;

    /**
     * How far a game got.
     *
     * @param violation why the next move could not be made
     * @param firstAtGoal the number of moves after which the goal was first reached, or -1
     */
    record PlayResult(Recording moves, Position end, Optional<Message> violation, int firstAtGoal) {
        int moveCount() {
            return moves.length().intValueExact();
        }

        boolean solves(Puzzle puzzle) {
            return violation.isEmpty() && end.equals(puzzle.goal());
        }

        /** Whether it ends with the goal's towers on any pegs. Merely standing at the start does not count. */
        boolean buildsTowersOf(Puzzle puzzle) {
            boolean sameTowers =
                    Set.copyOf(end.towers()).equals(Set.copyOf(puzzle.goal().towers()));
            return solves(puzzle) || (violation.isEmpty() && sameTowers && !end.equals(puzzle.start()));
        }
    }

    /** The whole log, as it was printed. */
    static Game of(MoveLog log) {
        return new Game(log, 0, log.size(), move -> move, true);
    }

    Game part(int from, int to) {
        return new Game(log, first + from, to - from, interpretation, checksDisks);
    }

    Game ignoringDisks() {
        return new Game(log, first, size, interpretation, false);
    }

    int line(int index) {
        return log.line(first + index);
    }

    /** Whether the move names this size of disk, or none. */
    boolean mayTake(int index, int diskSize) {
        PrintedMove printed = log.get(first + index);
        return !printed.namesDisk() || log.sizeOf(printed) == diskSize;
    }

    Move move(int index) {
        return interpretation.apply(log.get(first + index).move());
    }

    PrintedGame.Entry entry(int index) {
        PrintedMove printed = log.get(first + index);
        OptionalInt disk = printed.namesDisk() ? OptionalInt.of(log.sizeOf(printed)) : OptionalInt.empty();
        return new PrintedGame.Entry(move(index), disk, line(index));
    }

    /** The same game with each move changed, to see what the student may have meant. */
    Game map(UnaryOperator<Move> change) {
        return new Game(log, first, size, move -> change.apply(interpretation.apply(move)), checksDisks);
    }

    /** Plays up to the first illegal move. */
    PlayResult play(Puzzle puzzle, ProgressListener progress) {
        // A program with colours of its own cannot be held to the puzzle's.
        boolean checksColours =
                puzzle.start().trays().stream().map(Tray::colour).toList().containsAll(log.colours());
        Recording.Builder moves = new Recording.Builder(puzzle.start());
        int firstAtGoal = -1;
        for (int i = 0; i < size(); i++) {
            if (i % MOVES_PER_PROGRESS_REPORT == 0) {
                progress.report((double) i / size());
            }
            Move move = move(i);
            Tower source = moves.tower(move.from());
            Optional<Message> violation = wrongDisk(i, source, checksColours)
                    .or(() -> puzzle.rules()
                            .violation(source, moves.tower(move.to()), move)
                            .map(RuleViolation::reason));
            if (violation.isPresent()) {
                return new PlayResult(moves.build(), moves.position(), violation, firstAtGoal);
            }
            moves.add(move);
            if (firstAtGoal < 0 && moves.position().equals(puzzle.goal())) {
                firstAtGoal = i + 1;
            }
        }
        return new PlayResult(moves.build(), moves.position(), Optional.empty(), firstAtGoal);
    }

    private Optional<Message> wrongDisk(int index, Tower source, boolean checksColours) {
        if (!checksDisks || source.isEmpty()) {
            return Optional.empty();
        }
        Tray top = source.top();
        PrintedMove printed = log.get(first + index);
        Tray named = new Tray(
                printed.namesDisk() ? log.sizeOf(printed) : top.size(),
                checksColours ? printed.colour() : top.colour());
        return named.equals(top)
                ? Optional.empty()
                : Optional.of(Message.of("judged.misnamed", named, move(index).from(), top));
    }

    /** How many sizes the moves imply: the largest that they name, or else as many as they dig down to. */
    int impliedSizes(PuzzleType type) {
        int sizes = IntStream.range(first, first + size)
                .mapToObj(log::get)
                .filter(PrintedMove::namesDisk)
                .mapToInt(log::sizeOf)
                .max()
                .orElse(0);
        if (log.namesEveryDisk()) {
            return sizes;
        }
        List<Tower> startOfOneSize = type.puzzle(1).start().towers();
        int[] netTaken = new int[startOfOneSize.size()];
        for (int i = 0; i < size(); i++) {
            Move move = move(i);
            // Digging into a peg that starts empty is a fault, but still shows how many disks were meant.
            Tower start = startOfOneSize.get(move.from().index());
            int traysPerSize = start.isEmpty() ? type.colours() : start.height();
            netTaken[move.to().index()]--;
            int depth = ++netTaken[move.from().index()];
            sizes = Math.max(sizes, (depth + traysPerSize - 1) / traysPerSize);
        }
        return sizes;
    }
}
