package hanoi.check;

import java.util.List;
import java.util.Optional;

/** Cuts a text into the lines of tokens that may hold moves. Any towers that it prints are left out. */
final class Cutter {
    private final SeenLines seen;
    private final Optional<Stacks> stacks;

    Cutter(Tokeniser tokeniser, Optional<Stacks> stacks) {
        seen = new SeenLines(tokeniser);
        this.stacks = stacks;
    }

    /** Safe on any thread. */
    Folded fold(Lines.Piece piece) {
        return stacks.isPresent() ? stacks.get().finder().fold(piece) : Folded.flat(piece);
    }

    Line line(Folded line) {
        Lines.Piece piece = line.piece();
        String text = piece.text();
        int length = stacks.isPresent() ? stacks.get().lengthBeforeStacks(line) : text.length();
        if (length == text.length()) {
            return seen.line(piece);
        }
        List<Token> tokens = length == 0
                ? List.of()
                : seen.line(new Lines.Piece(piece.number(), text.substring(0, length), piece.continues()))
                        .tokens();
        return new Line(piece.number(), text, tokens, 0);
    }
}
