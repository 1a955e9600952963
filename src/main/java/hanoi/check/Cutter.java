package hanoi.check;

import java.util.Optional;

/** Cuts a text into the lines of tokens that may hold moves. Any towers that it prints are left out. */
record Cutter(Tokeniser tokeniser, Optional<Stacks> stacks) {
    Line line(Piece piece) {
        Piece words = withoutStacks(piece);
        return widened(tokeniser.line(words), piece);
    }

    Piece withoutStacks(Piece piece) {
        return stacks.isPresent() ? piece.first(stacks.get().lengthBeforeStacks(piece)) : piece;
    }

    /** The tokens of {@code words}, as those of a line that may go on with towers. */
    static Line widened(Line words, Piece whole) {
        return new Line(whole, words.tokens(), words.piece().length() == whole.length() ? words.tail() : 0);
    }
}
