package hanoi.picture.panel;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Tracks which rows of a list of any length are in view. It follows the current row, but the user can scroll away. */
final class ScrollPosition {
    private final int rowsAround;
    private BigInteger first = BigInteger.ZERO;
    private BigInteger lastCurrent = BigInteger.ONE.negate();

    private @Nullable Object listVersion;
    private int lastVisible;

    ScrollPosition() {
        this(2);
    }

    /** Keeps {@code rowsAround} rows in view on each side of the current one, if there is room. */
    ScrollPosition(int rowsAround) {
        this.rowsAround = rowsAround;
    }

    void scrollBy(int rows) {
        first = first.add(BigInteger.valueOf(rows));
    }

    /**
     * Updates and returns the first row to show. A row that has just become current is scrolled into view, and is kept
     * in view if the number of {@code visible} rows shrinks.
     */
    BigInteger first(BigInteger current, BigInteger rows, int visible) {
        boolean wasInView =
                current.compareTo(first) >= 0 && current.compareTo(first.add(BigInteger.valueOf(lastVisible))) < 0;
        if (!current.equals(lastCurrent) || (visible < lastVisible && wasInView)) {
            lastCurrent = current;
            int context = Math.min(rowsAround, (visible - 1) / 2);
            first = first.min(current.subtract(BigInteger.valueOf(context)))
                    .max(current.subtract(BigInteger.valueOf(visible - 1L - context)));
        }
        lastVisible = visible;
        first = first.min(rows.subtract(BigInteger.valueOf(visible))).max(BigInteger.ZERO);
        return first;
    }

    int first(int current, int rows, int visible) {
        return first(BigInteger.valueOf(current), BigInteger.valueOf(rows), visible)
                .intValue();
    }

    /** Scrolls back to the top if {@code version}, which identifies the list, has changed since the last call. */
    void resetIfChanged(Object version) {
        if (!version.equals(listVersion)) {
            listVersion = version;
            first = BigInteger.ZERO;
        }
    }

    /** Draws a scroll bar's thumb at the right of {@code area}, unless the whole list is in view. */
    void drawThumb(PictureBuilder picture, Box area, BigInteger rows, int visible) {
        double hidden = rows.doubleValue() - visible;
        if (hidden > 0) {
            double length = Math.max(24 * picture.unit, area.height() * visible / rows.doubleValue());
            double y = area.y() + (area.height() - length) * first.doubleValue() / hidden;
            picture.roundRect(
                    new Box(area.right() + 5 * picture.unit, y, 4 * picture.unit, length),
                    2 * picture.unit,
                    picture.palette.peg());
        }
    }
}
