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
 * How to write a list of moves. It is made from a {@link MoveFormat} or a {@link MoveTemplate}.
 *
 * @param header the line above the first move
 * @param pieces gives a move's line, split wherever the move number goes. The pieces depend only on the tray and the
 *     pegs, so a list of any length needs only a few hundred lines to be formatted.
 * @param positionLine gives an extra line after each move, describing the new position
 * @param pegsOnlyLine gives the line from the pegs alone; present only if the line shows neither the move number nor the disk
 */
public record MoveListStyle(
        Optional<String> header,
        Function<TrayMove, List<String>> pieces,
        Optional<Function<Position, String>> positionLine,
        Optional<Function<Move, String>> pegsOnlyLine) {
    /** One line for each move, and nothing else. */
    public static MoveListStyle of(Function<TrayMove, List<String>> pieces) {
        return new MoveListStyle(Optional.empty(), pieces, Optional.empty(), Optional.empty());
    }

    /** One line for each move, made from a user's template. */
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

    MoveListStyle withHeader(String line) {
        return new MoveListStyle(Optional.of(line), pieces, positionLine, Optional.empty());
    }

    MoveListStyle followedBy(Function<Position, String> line) {
        return new MoveListStyle(header, pieces, Optional.of(line), Optional.empty());
    }
}
