package hanoi.model;

import java.util.Locale;

/**
 * The colour of a tray, which tells trays of equal size apart. Puzzles with one tray of each size use {@link #PLAIN}.
 */
public enum Colour {
    PLAIN(""),
    BLUE("b"),
    YELLOW("y"),
    RED("r");

    private final String letter;

    Colour(String letter) {
        this.letter = letter;
    }

    /** What follows the size when a position is written out: the {@code b} of {@code 2b}. */
    public String letter() {
        return letter;
    }

    /** The name in machine formats, such as {@code blue}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
