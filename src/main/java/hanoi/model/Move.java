package hanoi.model;

import java.util.Arrays;
import java.util.List;

/** A move of the top tray of one peg onto another peg. Which tray that is depends on the position. */
public record Move(Peg from, Peg to) {
    /** Parses moves written as pairs of peg letters, such as {@code "AB AC BC"}. */
    public static List<Move> parseAll(String pairs) {
        return Arrays.stream(pairs.split(" "))
                .map(pair -> new Move(Peg.named(pair.charAt(0)), Peg.named(pair.charAt(1))))
                .toList();
    }

    /** On three pegs only: the one that this move does not touch. All the smaller trays must stand there. */
    public Peg thirdPeg() {
        return new Peg(3 - from.index() - to.index());
    }

    public Move reversed() {
        return new Move(to, from);
    }

    @Override
    public String toString() {
        return from.toString() + to;
    }
}
