package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tray;

/** A move, with the tray that it takes. */
public record Turn(Tray tray, Move move) {
    /** The turn that {@code move} is when it is made in {@code before}. */
    public static Turn in(Position before, Move move) {
        return new Turn(before.tower(move.from()).top(), move);
    }
}
