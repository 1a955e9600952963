package hanoi.check.format;

import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.solver.Catalogue;

/** A move as a text gives it, legal or not. The disk is numbered as in the text, or is {@link #NO_DISK}. */
public record PrintedMove(Move move, int disk, Colour colour) implements LineMeaning {
    static final int NO_DISK = -1;

    /** Any other number is garbage, such as that of a variable that was never set. */
    public static boolean isDiskNumber(int number) {
        return number >= 0 && number <= Catalogue.MAX_SIZES;
    }

    public boolean namesDisk() {
        return disk != NO_DISK;
    }
}
