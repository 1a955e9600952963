package hanoi.check;

import java.util.Optional;

/** Cuts a text into the lines of tokens that may hold moves. Any towers that it prints are left out. */
record Cutter(Tokeniser tokeniser, Optional<Stacks> stacks) {
    Line line(Piece piece) {
        Piece messages = withoutStacks(piece);
        return widened(tokeniser.line(messages), piece);
    }

    Piece withoutStacks(Piece piece) {
        return stacks.isPresent() ? piece.first(stacks.get().lengthBeforeStacks(piece)) : piece;
    }

    /** The tokens of {@code words}, as those of a line that may go on with towers. */
    static Line widened(Line messages, Piece whole) {
        return new Line(whole, messages.tokens(), messages.piece().length() == whole.length() ? messages.tail() : 0);
    }
}
