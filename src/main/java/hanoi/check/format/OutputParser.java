package hanoi.check.format;

import hanoi.check.token.TokenLine;

/** Collects the moves of a text whose format is known, line by line. */
interface OutputParser {
    void accept(TokenLine line);

    int moveCount();

    /** Whether a damaged line has made the rest of the text meaningless. */
    boolean hasStopped();

    ParsedOutput finish(int lineCount);
}
