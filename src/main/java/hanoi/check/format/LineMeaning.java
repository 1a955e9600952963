package hanoi.check.format;

/** A line's meaning without context: a {@link PrintedMove}, or one of the kinds of {@link NonMove}. */
public sealed interface LineMeaning permits PrintedMove, LineMeaning.NonMove {
    enum NonMove implements LineMeaning {
        /** Blank, or of a kind that comes with every move. */
        IGNORED,

        /** Worded as a move, but with an impossible peg or disk. */
        BAD_FIELD,
        /** A remark or a damaged move: only the lines around it can tell. */
        UNCLEAR
    }
}
