package hanoi.model;

/** What users call a disk. Size 1 is the smallest, and no two trays of a puzzle are equal. */
public record Tray(int size, Colour colour) {
    public static Tray plain(int size) {
        return new Tray(size, Colour.PLAIN);
    }

    /** Equal sizes may stack, in any order of colours. */
    public boolean fitsOn(Tray below) {
        return size <= below.size;
    }

    @Override
    public String toString() {
        return size + colour.letter();
    }
}
