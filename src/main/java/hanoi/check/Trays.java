package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Tray;
import java.util.Arrays;
import java.util.List;

/** A list of trays that is filled again for every line, and so holds plain numbers in place of objects. */
final class Trays {
    private static final Colour[] COLOURS = Colour.values();

    private int[] sizes = new int[32];
    private byte[] colours = new byte[32];
    private int count;

    void clear() {
        count = 0;
    }

    @SuppressWarnings("EnumOrdinal") // It is only ever turned back into the colour.
    void add(int size, Colour colour) {
        makeRoom(1);
        sizes[count] = size;
        colours[count++] = (byte) colour.ordinal();
    }

    void addAll(Trays other, int first, int past) {
        makeRoom(past - first);
        System.arraycopy(other.sizes, first, sizes, count, past - first);
        System.arraycopy(other.colours, first, colours, count, past - first);
        count += past - first;
    }

    private void makeRoom(int more) {
        if (count + more > sizes.length) {
            sizes = Arrays.copyOf(sizes, 2 * (count + more));
            colours = Arrays.copyOf(colours, sizes.length);
        }
    }

    int count() {
        return count;
    }

    int size(int index) {
        return sizes[index];
    }

    Colour colour(int index) {
        return COLOURS[colours[index]];
    }

    List<Tray> toList() {
        Tray[] trays = new Tray[count];
        Arrays.setAll(trays, i -> new Tray(size(i), colour(i)));
        return List.of(trays);
    }
}
