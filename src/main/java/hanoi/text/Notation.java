package hanoi.text;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.timeline.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One way of writing moves down, from a {@link MoveFormat} or a {@link Template}.
 *
 * @param header the line above the first move
 * @param pieces a move's line, cut wherever its number goes. Nothing else in the line depends on when the move is made,
 *     so a list of any length needs only a few hundred lines worded.
 * @param after a further line, about the position that the move leads to
 * @param bare the line from the pegs alone, if it names neither the number nor the disk
 */
public record Notation(
        Optional<String> header,
        Function<Turn, List<String>> pieces,
        Optional<Function<Position, String>> after,
        Optional<Function<Move, String>> bare) {
    /** One line for each move, and nothing else. */
    static Notation of(Function<Turn, List<String>> pieces) {
        return new Notation(Optional.empty(), pieces, Optional.empty(), Optional.empty());
    }

    static Notation ofPegs(Function<Move, String> line) {
        return new Notation(
                Optional.empty(), turn -> List.of(line.apply(turn.move())), Optional.empty(), Optional.of(line));
    }

    Notation under(String line) {
        return new Notation(Optional.of(line), pieces, after, Optional.empty());
    }

    Notation followedBy(Function<Position, String> line) {
        return new Notation(header, pieces, Optional.of(line), Optional.empty());
    }
}
