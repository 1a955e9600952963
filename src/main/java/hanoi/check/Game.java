package hanoi.check;

import hanoi.model.Colour;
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
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A transcript's moves in one interpretation.
 *
 * @param meaning what each of the {@link Transcript#KINDS} is taken to mean
 * @param heedsNames whether a move must take the disk that it names
 */
record Game(Transcript transcript, List<Move> meaning, boolean heedsNames) {
    private static final int MOVES_BETWEEN_REPORTS = 1 << 14;

    /**
     * How far a game got.
     *
     * @param refusal why the next move could not be made
     * @param firstAtGoal the moves after which the goal was first reached, or -1
     */
    record Outcome(Recording moves, Position end, Optional<Message> refusal, int firstAtGoal) {
        int count() {
            return moves.length().intValueExact();
        }

        boolean reaches(Position goal) {
            return refusal.isEmpty() && end.equals(goal);
        }

        /** Whether it ends with the goal's towers on any pegs. Merely standing at the start does not count. */
        boolean builds(Puzzle puzzle) {
            return reaches(puzzle.goal())
                    || (refusal.isEmpty()
                            && !end.equals(puzzle.start())
                            && Set.copyOf(end.towers())
                                    .equals(Set.copyOf(puzzle.goal().towers())));
        }
    }

    int size() {
        return transcript.size();
    }

    Move move(int index) {
        return meaning.get(transcript.kind(index));
    }

    /** The same game with each move changed, to see what the student may have meant. */
    Game with(UnaryOperator<Move> change) {
        return new Game(transcript, meaning.stream().map(change).toList(), heedsNames);
    }

    Outcome play(Puzzle puzzle, ProgressListener progress) {
        // A program with colours of its own cannot be held to the puzzle's.
        boolean heedsColours =
                puzzle.start().trays().stream().map(Tray::colour).toList().containsAll(transcript.colours());
        Recording.Builder moves = new Recording.Builder(puzzle.start());
        Optional<Message> refusal = Optional.empty();
        int firstAtGoal = -1;
        for (int i = 0; i < size() && refusal.isEmpty(); i++) {
            if (i % MOVES_BETWEEN_REPORTS == 0) {
                progress.report((double) i / size());
            }
            Move move = move(i);
            Tower source = moves.tower(move.from());
            refusal = misnaming(i, source, heedsColours);
            if (refusal.isEmpty()) {
                refusal = puzzle.rules()
                        .violation(source, moves.tower(move.to()), move)
                        .map(RuleViolation::reason);
            }
            if (refusal.isEmpty()) {
                moves.add(move);
                firstAtGoal = firstAtGoal < 0 && isAt(puzzle.goal(), moves, move) ? i + 1 : firstAtGoal;
            }
        }
        return new Outcome(moves.build(), moves.position(), refusal, firstAtGoal);
    }

    /** Nearly always, the height of one tower is enough to tell. */
    private static boolean isAt(Position goal, Recording.Builder moves, Move last) {
        return moves.tower(last.to()).height() == goal.tower(last.to()).height()
                && moves.position().equals(goal);
    }

    private Optional<Message> misnaming(int index, Tower source, boolean heedsColours) {
        if (!heedsNames || source.isEmpty()) {
            return Optional.empty();
        }
        Tray top = source.top();
        int size = transcript.disk(index);
        size = size == Transcript.UNNAMED ? top.size() : size;
        Colour colour = heedsColours ? transcript.colour(index) : top.colour();
        return size == top.size() && colour == top.colour()
                ? Optional.empty()
                : Optional.of(Message.of(
                        "judged.misnamed", new Tray(size, colour), move(index).from(), top));
    }

    /** The sizes that the moves speak of: the largest that they name, or else as many as they dig down to. */
    int sizes(PuzzleType type) {
        if (transcript.namesEveryDisk()) {
            return transcript.largest();
        }
        List<Tower> perSize = type.puzzle(1).start().towers();
        int[] taken = new int[perSize.size()];
        int sizes = transcript.largest();
        for (int i = 0; i < size(); i++) {
            Move move = move(i);
            // Digging into a peg that starts empty is a fault, but still shows how many disks were meant.
            Tower start = perSize.get(move.from().index());
            int height = start.isEmpty() ? type.colours() : start.height();
            taken[move.to().index()]--;
            int depth = ++taken[move.from().index()];
            sizes = Math.max(sizes, (depth + height - 1) / height);
        }
        return sizes;
    }
}
