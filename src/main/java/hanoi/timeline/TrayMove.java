package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tray;

/** A move, with the tray that it takes. */
public record TrayMove(Tray tray, Move move) {
    /** Pairs {@code move} with the tray that it takes in the position {@code before}. */
    public static TrayMove of(Position before, Move move) {
        return new TrayMove(before.tower(move.from()).top(), move);
    }
}
