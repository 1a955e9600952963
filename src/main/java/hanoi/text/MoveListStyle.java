package hanoi.text;

import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.PegNames;
import hanoi.model.Position;
import hanoi.support.MoveTemplate;
import hanoi.timeline.TrayMove;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One way of writing moves down, from a {@link MoveFormat} or a {@link MoveTemplate}.
 *
 * @param header the line above the first move
 * @param pieces a move's line, cut wherever its number goes. Nothing else in the line depends on when the move is made,
 *     so a list of any length needs only a few hundred lines worded.
 * @param after a further line, about the position that the move leads to
 * @param bare the line from the pegs alone, if it names neither the number nor the disk
 */
public record MoveListStyle(
        Optional<String> header,
        Function<TrayMove, List<String>> pieces,
        Optional<Function<Position, String>> after,
        Optional<Function<Move, String>> bare) {
    /** One line for each move, and nothing else. */
    public static MoveListStyle of(Function<TrayMove, List<String>> pieces) {
        return new MoveListStyle(Optional.empty(), pieces, Optional.empty(), Optional.empty());
    }

    /** A user's own line for each move. */
    public static MoveListStyle of(MoveTemplate template, Messages messages, PegNames pegs) {
        return of(trayMove -> {
            Colour colour = trayMove.tray().colour();
            return template.fill(Map.of(
                    "{disk}", String.valueOf(trayMove.tray().size()),
                    "{colour}", colour == Colour.PLAIN ? "" : messages.get("format.colour." + colour.id()),
                    "{from}", pegs.of(trayMove.move().from()),
                    "{to}", pegs.of(trayMove.move().to())));
        });
    }

    static MoveListStyle ofPegs(Function<Move, String> line) {
        return new MoveListStyle(
                Optional.empty(),
                trayMove -> List.of(line.apply(trayMove.move())),
                Optional.empty(),
                Optional.of(line));
    }

    MoveListStyle under(String line) {
        return new MoveListStyle(Optional.of(line), pieces, after, Optional.empty());
    }

    MoveListStyle followedBy(Function<Position, String> line) {
        return new MoveListStyle(header, pieces, Optional.of(line), Optional.empty());
    }
}
