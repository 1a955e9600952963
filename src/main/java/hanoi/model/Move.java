package hanoi.model;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Taking the top tray of one peg to another. Which tray that is depends on the position. */
public record Move(Peg from, Peg to) {
    /** The moves in a text such as {@code "AB AC BC"}. */
    public static List<Move> list(String pairs) {
        return Arrays.stream(pairs.split(" "))
                .map(pair -> new Move(Peg.named(pair.charAt(0)), Peg.named(pair.charAt(1))))
                .toList();
    }

    public Move reversed() {
        return new Move(to, from);
    }

    @Override
    public String toString() {
        return from.toString() + to;
    }

    // Written out because a record's own is slow until it is compiled, and a long check calls it millions of times.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && from.index() == move.from.index() && to.index() == move.to.index();
    }

    @Override
    public int hashCode() {
        return 31 * from.index() + to.index();
    }
}
