package hanoi.check;

import java.util.function.Consumer;

/** Takes down the moves in a text, line by line. */
interface Scribe extends Consumer<Folded> {
    /** The part of the work that needs no earlier line, and so is safe on any thread. */
    Folded fold(Lines.Piece piece);

    /** How many moves there have been. */
    int moves();

    /** Whether a damaged line has made the rest meaningless. */
    boolean hasStopped();

    /** Ends a text of this many lines. */
    Reading finish(int lines);
}
