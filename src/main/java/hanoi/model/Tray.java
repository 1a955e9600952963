package hanoi.model;

/**
 * One disk of the puzzle. Size 1 is the smallest, and no two trays of a puzzle are equal.
 *
 * <pre>{@code
 * Tray small = Tray.plain(1);
 * Tray large = Tray.plain(3);
 * small.fitsOn(large); // true
 * large.fitsOn(small); // false
 * }</pre>
 */
public record Tray(int size, Colour colour) {
    public static Tray plain(int size) {
        return new Tray(size, Colour.PLAIN);
    }

    /** A tray fits on a larger one, and also on one of equal size, whatever their colours. */
    public boolean fitsOn(Tray below) {
        return size <= below.size;
    }

    @Override
    public String toString() {
        return size + colour.letter();
    }
}
