package hanoi.check.parse;

import hanoi.check.format.LinePattern;
import hanoi.check.format.OutputFormat;
import hanoi.check.format.PegLabels;
import hanoi.check.format.PrintedMove;
import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the moves that share their line with a prompt, a remark or each other. */
record EmbeddedMoves(OutputFormat format, PegLabels pegs) {
    /** A pattern with this many fixed words does not match by accident, whatever stands before it. */
    private static final int UNMISTAKABLE_WORDS = 3;

    /** The end of a question, with the number that was typed if that was echoed. */
    private static final Pattern QUESTION = Pattern.compile("\\?[\\s\\d:>]*+$");

    /** The moves from left to right, or none if the rest of the line casts doubt on them. */
    List<PrintedMove> in(TokenLine line, boolean movesHaveBegun) {
        List<PrintedMove> moves = new ArrayList<>();
        List<Token> rest = new ArrayList<>();
        int firstMoveStart = 0;
        // From the right, because a prompt may end in a number that the user typed.
        for (int end = line.tokens().size(); end > 0; ) {
            List<Token> unread = line.tokens().subList(0, end);
            Optional<LinePattern> longest = format.patterns().stream()
                    .filter(pattern -> moveAtEnd(unread, pattern).isPresent())
                    .max(Comparator.comparing(LinePattern::size));
            if (longest.isPresent()) {
                moves.add(0, moveAtEnd(unread, longest.get()).orElseThrow());
                end -= longest.get().size();
                firstMoveStart = end;
            } else {
                rest.add(unread.get(--end));
            }
        }
        boolean trusted = (firstMoveStart == 0 || movesHaveBegun)
                ? isHarmlessRemark(rest, firstMoveStart == 0, movesHaveBegun)
                : isPromptOrBanner(rest, line, line.tokens().get(firstMoveStart));
        return trusted ? moves : List.of();
    }

    /** The move that the line ends in, whatever stands before it. */
    Optional<PrintedMove> atEndOf(TokenLine line) {
        return format.patterns().stream()
                .flatMap(pattern -> moveAtEnd(line.tokens(), pattern).stream())
                .findFirst();
    }

    private Optional<PrintedMove> moveAtEnd(List<Token> tokens, LinePattern pattern) {
        List<Token> last = tokens.subList(Math.max(0, tokens.size() - pattern.size()), tokens.size());
        return pattern.matchesExactly(last) && pattern.read(last, pegs) instanceof PrintedMove move
                ? Optional.of(move)
                : Optional.empty();
    }

    private boolean isHarmlessRemark(List<Token> rest, boolean moveBeginsLine, boolean movesHaveBegun) {
        boolean isCommentary = Keyword.COMMENTARY.isIn(rest);
        boolean plausible = movesHaveBegun
                ? (moveBeginsLine
                        || (Keyword.isEnding(rest) && format.main().disk() != LinePattern.ABSENT)
                        || (!isCommentary && format.main().hasWords()))
                : (isUnmistakable() || !isCommentary);
        return plausible
                && !namesPeg(rest)
                && !Keyword.ERROR.isIn(rest)
                && rest.stream().noneMatch(token -> token.key().equals("→"));
    }

    /** @param rest the other tokens of the first move's line, from right to left */
    private boolean isPromptOrBanner(List<Token> rest, TokenLine line, Token moveStart) {
        boolean moveEndsLine =
                rest.stream().allMatch(token -> token.start() < moveStart.start()) && !line.endsWithColon();
        boolean separated = moveStart.punctuation() != 0;
        boolean isPrompt =
                Keyword.PROMPT.isIn(rest) && (separated || format.main().hasWords() || !pegs.isPeg(rest.get(0)));
        boolean isQuestion = QUESTION.matcher(line.text())
                .region(0, Math.min(moveStart.start(), line.text().length()))
                .find();
        boolean isBanner = separated && !namesPeg(rest) && !Keyword.COMMENTARY.isIn(rest);
        return moveEndsLine && (isUnmistakable() || isPrompt || isQuestion || isBanner);
    }

    private boolean isUnmistakable() {
        return format.main().wording().size() >= UNMISTAKABLE_WORDS;
    }

    /** A number counts as a peg only where the moves are bare numbers too. */
    private boolean namesPeg(List<Token> tokens) {
        return tokens.stream()
                .anyMatch(token ->
                        pegs.isPeg(token) && (token.isName() || !format.main().hasWords()));
    }
}
