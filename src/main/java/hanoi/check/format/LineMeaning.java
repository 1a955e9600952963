package hanoi.check.format;

/** A line's meaning without context: a {@link PrintedMove}, or one of the kinds of {@link NonMove}. */
sealed interface LineMeaning permits PrintedMove, LineMeaning.NonMove {
    enum NonMove implements LineMeaning {
        /** Blank, or of a kind that comes with every move. */
        IGNORED,
        /** Nothing like a move. Before the first one, it may still give the number of disks. */
        REMARK,
        /** Worded as a move, but with an impossible peg or disk. */
        BAD_FIELD,
        /** A remark or a damaged move: only the lines around it can tell. */
        UNCLEAR
    }
}
