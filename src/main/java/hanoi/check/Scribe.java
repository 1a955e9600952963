package hanoi.check;

import java.util.function.Consumer;

/** Takes down the moves in a text, line by line. */
interface Scribe extends Consumer<Piece> {

    /** As many as five disks take. */
    int CONVINCING_MOVES = 31;

    /** How many moves there have been. */
    int moves();

    /** Whether a damaged line has made the rest meaningless. */
    boolean hasStopped();

    /** Whether there have been moves enough to learn from, and no line among them that had to be guessed at. */
    boolean isSure();

    /** Ends a text of this many lines. */
    Reading finish(int lines);
}
