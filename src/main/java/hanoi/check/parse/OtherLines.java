package hanoi.check.parse;

import hanoi.check.format.LinePattern;
import hanoi.check.format.OutputFormat;
import hanoi.check.format.PegLabels;
import hanoi.check.format.PrintedMove;
import hanoi.check.parse.ParsedOutput.Damage;
import hanoi.check.parse.ParsedOutput.Doubts;
import hanoi.check.parse.ParsedOutput.GluedMove;
import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.model.Peg;
import hanoi.support.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Examines the lines that were not read as moves, since one of them may be a damaged move. */
final class OtherLines {
    private final OutputFormat format;
    private final LinePattern main;
    private final PegLabels pegs;
    private final boolean isRegrouped;
    private final MoveLog moves;
    private final Optional<Message> unexplained;

    /** The first line that counts as a damaged move if another move follows it. */
    private Optional<Damage> suspect = Optional.empty();

    /** The first line that counts as a damaged move even if none follows. */
    private Optional<Damage> damaged = Optional.empty();

    private Optional<Damage> lineBefore = Optional.empty();
    private Optional<GluedMove> gluedMove = Optional.empty();
    private Optional<Damage> lineAfter = Optional.empty();
    private Optional<Message> passedOver = Optional.empty();
    private int lastLine;

    /**
     * @param isRegrouped whether the lines come from a {@link RepeatSplitter}, so that one may be only part of a move
     * @param moves the moves so far, which this class only reads
     */
    OtherLines(OutputFormat format, PegLabels pegs, boolean isRegrouped, MoveLog moves, Optional<Message> unexplained) {
        this.format = format;
        this.pegs = pegs;
        this.isRegrouped = isRegrouped;
        this.moves = moves;
        this.unexplained = unexplained;
        main = format.main();
    }

    /** Takes a line that is worded as a move, but has an impossible peg or disk. */
    void addBadMove(TokenLine line) {
        // Two bare numbers before the first move are the user's input, or a count.
        markSuspect(line, moves.size() > 0 || main.hasWords() || main.size() > 2 || endsInMoveAfterDigits(line));
        lineBefore = moves.size() == 0 ? Optional.of(Damage.at(line, false)) : lineBefore;
    }

    /** Takes the line of the first move, where what was printed or typed before it may be joined to the move. */
    void addFirstMove(TokenLine line, PrintedMove move) {
        boolean diskHasPrefix = main.disk() == 0 && move.disk() >= 10 && move.disk() % 10 <= 1;
        // Where moves share a line, bare numbers or further pegs leave it open where each one ends.
        boolean mayBeMiscut = line.number() == lastLine
                || line.indicesOf(pegs::isPeg).size() > 3
                || line.tokens().stream()
                        .skip(1)
                        .allMatch(token -> token.isNumber() && (token.punctuation() & ~Token.OTHER_MARK) == 0);
        if (diskHasPrefix || (isRegrouped && mayBeMiscut)) {
            lineBefore = Optional.of(Damage.at(line, false));
        }
    }

    /** Takes any line that was passed over, even a heading, since a prompt can look like one. */
    void noteGluedMove(TokenLine line) {
        if (moves.size() == 0) {
            gluedMove = new EmbeddedMoves(format, pegs)
                    .atEndOf(line)
                    .map(found ->
                            new GluedMove(found.move(), Damage.at(line, false).reason()))
                    .or(() -> gluedMove);
        }
    }

    /** @param followsMove whether the last move ended on the same line */
    void add(TokenLine line, boolean followsMove) {
        List<Token> tokens = line.tokens();
        boolean movesHaveBegun = moves.size() > 0;
        lastLine = line.number();
        List<Integer> named = line.indicesOf(pegs::isPeg);
        boolean namesTwoPegs = named.size() >= 2;
        boolean linksPegs = namesTwoPegs
                && tokens.subList(named.get(0) + 1, named.get(named.size() - 1)).stream()
                        .anyMatch(Keyword::showsDirection);
        boolean mayHoldMove =
                linksPegs || (namesTwoPegs && !main.hasWords() && named.contains(named.get(named.size() - 1) - 1));
        List<Token> newWords = tokens.stream()
                .filter(token -> !main.symbols().contains(token.key()))
                .toList();
        boolean isCommentary = Keyword.COMMENTARY.isIn(newWords) && !Keyword.ERROR.isIn(newWords);

        if (linksPegs || (namesTwoPegs && !isCommentary && main.resembles(line))) {
            passedOver = passedOver.or(() -> Optional.of(Message.of("doubt.passed", line.number(), line.quote())));
        }
        boolean isFurtherMove = false;
        if (!movesHaveBegun) {
            isFurtherMove = endsInMoveAfterDigits(line);
            if (mayHoldMove && (!isCommentary || named.get(0) == 0 || Keyword.PROMPT.isIn(tokens))) {
                lineBefore = Optional.of(Damage.at(line, false));
            }
        } else if (Keyword.isEnding(newWords) ? mayHoldMove : linksPegs && !isCommentary) {
            isFurtherMove = !isSummary(tokens, named);
            lineAfter = Keyword.isEnding(newWords) ? Optional.of(Damage.at(line, true)) : lineAfter;
        }
        if (isFurtherMove
                || (!isCommentary && (isNearlyMove(line) || (movesHaveBegun && main.hasLostItsValues(line))))) {
            markSuspect(line, true);
        } else if (!isCommentary
                && (linksPegs
                        || main.resembles(line)
                        || (!named.isEmpty() && (followsMove || holdsPartOfMove(line, named.get(0)))))) {
            markSuspect(line, false);
        }
    }

    /** True of "15 1 2", "151 2" and "Disks? 4A -> B", where typed input or a total is joined to a move. */
    private boolean endsInMoveAfterDigits(TokenLine line) {
        int start = line.tokens().size() - main.size();
        if (start < 0) {
            return false;
        }
        List<Token> before = line.tokens().subList(0, start);
        List<Token> move =
                new ArrayList<>(line.tokens().subList(start, line.tokens().size()));
        Token first = move.get(0);
        boolean isGlued = first.isNumber() && first.text().length() > 1;
        if (isGlued) {
            String digit = first.text().substring(first.text().length() - 1);
            move.set(0, new Token(first.category(), digit, digit, first.start(), 0));
        }
        boolean listsPegs = line.tokens().stream().map(Token::key).toList().equals(pegs.keys());
        return (isGlued || (start > 0 && before.get(start - 1).isNumber() && !listsPegs))
                && (before.stream().allMatch(Token::isNumber) || Keyword.PROMPT.isIn(before))
                && main.matchesExactly(move)
                && main.read(move, pegs) instanceof PrintedMove;
    }

    /** Whether the pegs at these indices are those of the whole game, as in "Done: A to C" and "Now on C, from A". */
    private boolean isSummary(List<Token> tokens, List<Integer> named) {
        int source = Keyword.FROM.isIn(tokens.subList(named.get(0), named.get(1))) ? 1 : 0;
        int from = pegs.keys().indexOf(tokens.get(named.get(source)).key());
        int to = pegs.keys().indexOf(tokens.get(named.get(1 - source)).key());
        Peg end = moves.get(moves.size() - 1).move().to();
        return named.size() > 2
                || (from == moves.get(0).move().from().index()
                        && (to == end.index() || to == pegs.keys().size() - 1));
    }

    private boolean isNearlyMove(TokenLine line) {
        List<Token> tokens = line.tokens();
        boolean isHeading = moves.size() == 0 && line.endsWithColon();
        // Many things look like a move of bare values, so there the line must follow a move and be just as bare.
        boolean comparable =
                main.hasWords() || (moves.size() > 0 && main.symbols().containsAll(line.shape()));
        return !isHeading
                && comparable
                && tokens.stream().anyMatch(Token::couldBePeg)
                && format.patterns().stream().anyMatch(pattern -> pattern.nearlyMatches(tokens));
    }

    private boolean holdsPartOfMove(TokenLine line, int firstPegIndex) {
        List<Token> tokens = line.tokens();
        // What follows a damaged move, such as the towers, must not disguise it.
        boolean beginsLikeMove = firstPegIndex < main.size()
                && tokens.size() > main.size()
                && main.nearlyMatches(tokens.subList(0, main.size()));
        return beginsLikeMove || (isRegrouped && !Collections.disjoint(line.wording(), main.wording()));
    }

    /** @param surelyDamaged whether the line is damage even before the first move or after the last */
    private void markSuspect(TokenLine line, boolean surelyDamaged) {
        if (suspect.isEmpty() && (surelyDamaged || moves.size() > 0)) {
            suspect = Optional.of(Damage.at(line, false));
        }
        if (surelyDamaged) {
            // A second damaged line shows that the program was not merely stopped at the first.
            Damage first = damaged.orElseGet(() -> Damage.at(line, true));
            damaged = Optional.of(new Damage(first.line(), first.reason(), first.line() == line.number()));
        }
    }

    Optional<Damage> suspect() {
        return suspect;
    }

    Optional<Damage> damaged() {
        return damaged;
    }

    Doubts doubts() {
        return new Doubts(
                unexplained,
                lineBefore,
                gluedMove,
                lineAfter,
                passedOver,
                format.evidence() != OutputFormat.Evidence.DIRECTION);
    }
}
