package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Tray;
import java.util.Arrays;
import java.util.List;

/** A list of trays that is filled again for every line, and so holds plain numbers in place of objects. */
final class Trays {
    private static final Colour[] COLOURS = Colour.values();

    /** The size of each, with its colour in the two lowest bits. */
    private long[] packed = new long[32];

    private int count;

    void clear() {
        count = 0;
    }

    @SuppressWarnings("EnumOrdinal") // It is only ever turned back into the colour.
    void add(int size, Colour colour) {
        makeRoom(1);
        packed[count++] = (long) size << 2 | colour.ordinal();
    }

    void addAll(Trays other, int first, int past) {
        makeRoom(past - first);
        System.arraycopy(other.packed, first, packed, count, past - first);
        count += past - first;
    }

    private void makeRoom(int more) {
        if (count + more > packed.length) {
            packed = Arrays.copyOf(packed, 2 * (count + more));
        }
    }

    int count() {
        return count;
    }

    int size(int index) {
        return (int) (packed[index] >> 2);
    }

    Colour colour(int index) {
        return COLOURS[(int) packed[index] & 0b11];
    }

    /** How many trays both begin with. */
    int sharedStart(Trays other) {
        int differs = Arrays.mismatch(packed, 0, count, other.packed, 0, other.count);
        return differs < 0 ? count : differs;
    }

    /** How many trays both end with, leaving aside so many at their start. */
    int sharedEnd(Trays other, int start) {
        int most = Math.min(count, other.count) - start;
        int shared = 0;
        while (shared < most && packed[count - 1 - shared] == other.packed[other.count - 1 - shared]) {
            shared++;
        }
        return shared;
    }

    List<Tray> toList() {
        Tray[] trays = new Tray[count];
        Arrays.setAll(trays, i -> new Tray(size(i), colour(i)));
        return List.of(trays);
    }
}
