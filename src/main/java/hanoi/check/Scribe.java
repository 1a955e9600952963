package hanoi.check;

import java.util.function.Consumer;

/** Takes down the moves in a text, line by line. */
interface Scribe extends Consumer<Piece> {

    /** How many moves there have been. */
    int moves();

    /** Whether a damaged line has made the rest meaningless. */
    boolean hasStopped();

    /** Ends a text of this many lines. */
    Reading finish(int lines);
}
