package hanoi.check.parse;

import hanoi.check.format.LineMeaning;
import hanoi.check.format.LineMeaning.NonMove;
import hanoi.check.format.LinePattern;
import hanoi.check.format.PegColumns;
import hanoi.check.format.PegLabels;
import hanoi.check.format.PrintedMove;
import hanoi.check.token.Keyword;
import hanoi.check.token.PegOrder;
import hanoi.check.token.TokenLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Learns the wordings that first appear after the sample, such as that of the largest disk's one move. A line in a new
 * wording is held back until a later line shows whether it was a move or a closing remark.
 */
final class LatePatterns {
    private static final int MAX_PATTERNS = 100;

    private record HeldLine(TokenLine line, LinePattern pattern) {}

    private final LinePattern main;
    private final PegLabels pegs;
    private final int learnAfterLine;
    private final BiConsumer<TokenLine, LineMeaning> receiver;
    private final List<LinePattern> learnt = new ArrayList<>();
    private @Nullable HeldLine held;

    LatePatterns(LinePattern main, PegLabels pegs, int learnAfterLine, BiConsumer<TokenLine, LineMeaning> receiver) {
        this.main = main;
        this.pegs = pegs;
        this.learnAfterLine = learnAfterLine;
        this.receiver = receiver;
    }

    void accept(TokenLine line, LineMeaning meaning) {
        boolean isRemark = meaning == NonMove.IGNORED
                || (meaning == NonMove.UNCLEAR && line.indicesOf(pegs::isPeg).isEmpty());
        if (meaning == NonMove.UNCLEAR && !isRemark && line.number() > learnAfterLine) {
            acceptUnclear(line);
            return;
        }
        if (!isRemark) {
            release(false, meaning instanceof PrintedMove);
        }
        receiver.accept(line, meaning);
    }

    private void acceptUnclear(TokenLine line) {
        if (held != null && held.pattern().matches(line.tokens())) {
            release(true, true);
        }
        Optional<LinePattern> known = LinePattern.firstMatch(learnt, line);
        if (known.isPresent()) {
            accept(line, known.get().read(line.tokens(), pegs));
            return;
        }
        flush();
        Optional<LinePattern> pattern = learnt.size() < MAX_PATTERNS ? patternOf(line) : Optional.empty();
        if (pattern.isPresent()) {
            held = new HeldLine(line, pattern.get());
        } else {
            receiver.accept(line, NonMove.UNCLEAR);
        }
    }

    /** The pattern of a single line, if it says which way a disk goes and nothing speaks against its being a move. */
    private Optional<LinePattern> patternOf(TokenLine line) {
        return PegColumns.bestOfEachShape(
                        List.of(line), new PegOrder(pegs.keys().size(), Optional.of(pegs.keys())))
                .stream()
                .filter(guess -> guess.isDirected() && guess.otherPegColumns().isEmpty() && !guess.isCallTrace())
                .filter(guess -> !Keyword.ERROR.isIn(line.tokens()))
                .map(PegColumns::pattern)
                .findFirst();
    }

    /** Passes on the held line, as a move if its wording has come again or is allowed as a one-off. */
    private void release(boolean cameAgain, boolean moveFollows) {
        if (held == null) {
            return;
        }
        TokenLine line = held.line();
        LinePattern pattern = held.pattern();
        held = null;
        boolean isMove = cameAgain || main.allowsOneOff(pattern, line.tokens(), moveFollows);
        if (isMove) {
            learnt.add(pattern);
        }
        receiver.accept(line, isMove ? pattern.read(line.tokens(), pegs) : NonMove.UNCLEAR);
    }

    /** Passes on a held line that no move has followed. */
    void flush() {
        release(false, false);
    }

    List<LinePattern> learnt() {
        return learnt;
    }
}
