package hanoi.timeline;

import hanoi.model.Tray;
import hanoi.support.Message;

/** The sizes from {@code smallest} to {@code largest}. It is empty if {@code largest} is the lower number. */
public record SizeRange(int smallest, int largest) {
    public int count() {
        return largest - smallest + 1;
    }

    public boolean contains(Tray tray) {
        return smallest <= tray.size() && tray.size() <= largest;
    }

    public SizeRange withoutLargest() {
        return new SizeRange(smallest, largest - 1);
    }

    /** Names these disks of a one-colour tower, as in "disks 4–6". */
    public Message disks() {
        return Message.of("trays.range", smallest, largest, count());
    }
}
