package hanoi.model;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable stack of trays.
 *
 * <pre>{@code
 * Tower one = Tower.EMPTY.push(Tray.plain(2));
 * Tower two = one.push(Tray.plain(1));
 * two.top();    // tray 1
 * two.pop();    // the same tower as one
 * one.height(); // still 1
 * }</pre>
 *
 * <p>It is a linked list: a tower holds its top tray and points to the tower below. So {@link #push} and {@link #pop}
 * take constant time, and old towers stay valid.
 */
public final class Tower {
    public static final Tower EMPTY = new Tower(null, null, 0);

    private final @Nullable Tray top;
    private final @Nullable Tower below;
    private final int height;

    private Tower(@Nullable Tray top, @Nullable Tower below, int height) {
        this.top = top;
        this.below = below;
        this.height = height;
    }

    public static Tower of(List<Tray> bottomToTop) {
        Tower tower = EMPTY;
        for (Tray tray : bottomToTop) {
            tower = tower.push(tray);
        }
        return tower;
    }

    /** This tower with {@code tray} on top. Sizes are not checked here; {@link Rules} does that. */
    public Tower push(Tray tray) {
        return new Tower(tray, this, height + 1);
    }

    /** This tower without its top tray, which must exist. */
    public Tower pop() {
        if (below == null) {
            throw new NoSuchElementException("the tower is empty");
        }
        return below;
    }

    public Tray top() {
        if (top == null) {
            throw new NoSuchElementException("the tower is empty");
        }
        return top;
    }

    public boolean isEmpty() {
        return height == 0;
    }

    public int height() {
        return height;
    }

    /** The trays from the bottom up. */
    public List<Tray> trays() {
        Tray[] trays = new Tray[height];
        for (Tower rest = this; !rest.isEmpty(); rest = rest.pop()) {
            trays[rest.height - 1] = rest.top();
        }
        return List.of(trays);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tower tower
                && height == tower.height
                && Objects.equals(top, tower.top)
                && Objects.equals(below, tower.below);
    }

    @Override
    public int hashCode() {
        return Objects.hash(top, below);
    }

    @Override
    public String toString() {
        return isEmpty() ? "-" : trays().stream().map(Tray::toString).collect(Collectors.joining(" "));
    }
}
