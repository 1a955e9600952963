package hanoi.picture.panel;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Which rows of a list of any length are in view. It follows the current row, and can be scrolled away from it. */
final class ScrollPosition {
    private BigInteger first = BigInteger.ZERO;
    private BigInteger followed = BigInteger.ONE.negate();

    private @Nullable Object listed;
    private int room;

    void by(int rows) {
        first = first.add(BigInteger.valueOf(rows));
    }

    /** The first of the {@code visible} rows to show. A row that has become current is brought into view, and stays there if the room shrinks. */
    BigInteger first(BigInteger current, BigInteger rows, int visible) {
        boolean wasInView = current.compareTo(first) >= 0 && current.compareTo(first.add(BigInteger.valueOf(room))) < 0;
        if (!current.equals(followed) || (visible < room && wasInView)) {
            followed = current;
            int context = Math.min(2, (visible - 1) / 2);
            first = first.min(current.subtract(BigInteger.valueOf(context)))
                    .max(current.subtract(BigInteger.valueOf(visible - 1L - context)));
        }
        room = visible;
        first = first.min(rows.subtract(BigInteger.valueOf(visible))).max(BigInteger.ZERO);
        return first;
    }

    int first(int current, int rows, int visible) {
        return first(BigInteger.valueOf(current), BigInteger.valueOf(rows), visible)
                .intValue();
    }

    /** Goes back to the top whenever the list is another one, which {@code version} tells. */
    void restartOn(Object version) {
        if (!version.equals(listed)) {
            listed = version;
            first = BigInteger.ZERO;
        }
    }

    /** Shows at the right of {@code area} which part of the list is in view, unless all of it is. */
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
