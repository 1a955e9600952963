package hanoi.check.format;

import hanoi.check.format.ParsedOutput.Damage;
import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.support.Message;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Examines the lines that hold no move. One of them may be a damaged move, a crash report or the number of disks. */
final class OtherLines {
    private final OutputFormat format;
    private final LinePattern main;
    private final PegLabels pegs;
    private final boolean isRegrouped;
    private final MoveLog moves;

    /** The first warning of each kind, by its message key. */
    private final Map<String, Message> warnings = new LinkedHashMap<>();

    private Optional<StatedCount> statedCount;

    /** The first line that counts as a damaged move if another move follows it. */
    private @Nullable TokenLine suspect;

    /** The first line that counts as a damaged move even if none follows. */
    private @Nullable TokenLine damaged;

    /** Whether a second damaged line follows the first, so that the program was not merely stopped there. */
    private boolean damagedAgain;

    private int lastLine;

    /** The lines that were passed over just before the first move and after the latest, if they may hold a move. */
    private Optional<Damage> lineBefore = Optional.empty();

    private Optional<Damage> lineAfter = Optional.empty();

    /**
     * @param isRegrouped whether the lines come from a {@link RepeatSplitter}, so that one may be only part of a move
     * @param moves the moves so far, which this class only reads
     */
    OtherLines(
            OutputFormat format,
            PegLabels pegs,
            boolean isRegrouped,
            MoveLog moves,
            Optional<StatedCount> statedCount) {
        this.format = format;
        this.pegs = pegs;
        this.isRegrouped = isRegrouped;
        this.moves = moves;
        this.statedCount = statedCount;
        main = format.main();
    }

    /** Takes a line that is worded as a move, but has an impossible peg or disk. */
    void addBadMove(TokenLine line) {
        // Bare numbers before the first move are the user's input, or a count.
        markSuspect(line, moves.size() > 0 || main.hasWords() || main.size() > 2);
        lineBefore = moves.size() == 0 ? Optional.of(Damage.at(line, false)) : lineBefore;
    }

    /** Takes the line of the first move, where what was printed or typed before it may have run into the move. */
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

    /** @param followsMove whether the last move ended on the same line */
    void add(TokenLine line, boolean followsMove) {
        List<Token> tokens = line.tokens();
        lastLine = line.number();
        if (Keyword.CRASH.isIn(tokens)) {
            warn("doubt.crash", line);
        } else if (moves.size() == 0 && statedCount.isEmpty()) {
            statedCount = StatedCount.in(line);
        }
        List<Integer> pegIndices = line.indicesOf(pegs::isPeg);
        boolean linksPegs = pegIndices.size() >= 2
                && tokens.subList(pegIndices.get(0) + 1, pegIndices.get(pegIndices.size() - 1)).stream()
                        .anyMatch(Keyword::showsDirection);
        List<Token> newWords = tokens.stream()
                .filter(token -> !main.symbols().contains(token.key()))
                .toList();
        boolean isCommentary = Keyword.COMMENTARY.isIn(newWords) && !Keyword.ERROR.isIn(newWords);
        if (linksPegs || (!isCommentary && pegIndices.size() >= 2 && main.resembles(line))) {
            warn("doubt.passed", line);
        }
        boolean mayHoldMove = linksPegs
                || (!main.hasWords()
                        && pegIndices.size() >= 2
                        && pegIndices.contains(pegIndices.get(pegIndices.size() - 1) - 1));
        if (moves.size() == 0
                && mayHoldMove
                && (!isCommentary || pegIndices.get(0) == 0 || Keyword.PROMPT.isIn(tokens))) {
            lineBefore = Optional.of(Damage.at(line, false));
        }
        if (moves.size() > 0 && mayHoldMove && Keyword.isEnding(newWords)) {
            lineAfter = Optional.of(Damage.at(line, true));
            if (!isSummary(pegIndices.stream().map(tokens::get).toList())) {
                markSuspect(line, true);
            }
        }
        if (isCommentary) {
            return;
        }
        // A summary names the peg that the game began on, so a line that does not is a further move.
        boolean isFurtherMove = linksPegs
                && moves.size() > 0
                && pegIndices.stream().map(tokens::get).noneMatch(this::isStartPeg);
        if (isFurtherMove || isNearlyMove(line) || (moves.size() > 0 && main.hasLostItsValues(line))) {
            markSuspect(line, true);
        } else if (linksPegs
                || main.resembles(line)
                || (!pegIndices.isEmpty() && (followsMove || holdsPartOfMove(line, pegIndices.get(0))))) {
            markSuspect(line, false);
        }
    }

    /** Whether the pegs are those of the whole game, as in "Done: A to C". */
    private boolean isSummary(List<Token> named) {
        int target = pegs.keys().indexOf(named.get(1).key());
        return named.size() > 2
                || (isStartPeg(named.get(0))
                        && (target == pegs.keys().size() - 1
                                || target
                                        == moves.get(moves.size() - 1)
                                                .move()
                                                .to()
                                                .index()));
    }

    private boolean isStartPeg(Token peg) {
        return pegs.keys().indexOf(peg.key()) == moves.get(0).move().from().index();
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
        if (suspect == null && (surelyDamaged || moves.size() > 0)) {
            suspect = line;
        }
        if (surelyDamaged) {
            damaged = damaged == null ? line : damaged;
            damagedAgain |= line.number() > damaged.number();
        }
    }

    private void warn(String key, TokenLine line) {
        warnings.computeIfAbsent(key, absent -> Message.of(key, line.number(), line.quote()));
    }

    boolean hasSuspect() {
        return suspect != null;
    }

    /** @param moveFollowed whether a move came after the suspect line */
    Optional<Damage> damage(boolean moveFollowed) {
        boolean isLast = !moveFollowed && !damagedAgain;
        return Optional.ofNullable(moveFollowed ? suspect : damaged).map(line -> Damage.at(line, isLast));
    }

    ParsedOutput.Doubts doubts(Optional<Message> unexplained) {
        return new ParsedOutput.Doubts(
                unexplained, lineBefore, lineAfter, format.evidence() != OutputFormat.Evidence.DIRECTION);
    }

    Optional<StatedCount> statedCount() {
        return statedCount;
    }

    List<Message> warnings() {
        return List.copyOf(warnings.values());
    }

    boolean includeCrash() {
        return warnings.containsKey("doubt.crash");
    }
}
