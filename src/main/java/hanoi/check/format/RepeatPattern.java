package hanoi.check.format;

import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The tokens that repeat with each move, in a text whose moves are not one to a line. Several may share a line, as in
 * {@code [(A, C), (A, B)]}, or each may be spread over several, as in indented JSON.
 *
 * @param spansLines whether one repeat may go on into the next line
 * @param isBareValues whether the text is only values and spaces, so that nothing shows where a move ends
 */
public record RepeatPattern(LinePattern pattern, boolean spansLines, boolean isBareValues) {
    static final int MAX_TOKENS = 48;

    private static final int MAX_SEARCHED_TOKENS = 4000;

    /** More than there are pegs, so that the towers are not taken for a row of moves. */
    private static final int MIN_MOVES_IN_ROW = 4;

    /** A range of tokens that repeats itself every {@code period} tokens. */
    private record Stretch(int start, int end, int period) {
        /** A long pattern matches across a damaged place by chance, so a long period counts against it. */
        int score() {
            return 2 * (end - start - period) - period;
        }

        boolean isRowOfMoves(List<Integer> lineOfToken) {
            return period > 1
                    && end - start >= MIN_MOVES_IN_ROW * period
                    && lineOfToken.get(start).equals(lineOfToken.get(end - 1));
        }

        /** The same for all stretches of one pattern, wherever in the pattern they begin. */
        List<String> signature(List<Token> tokens) {
            return tokens.subList(end - period, end).stream()
                    .map(token -> token.symbol() + token.punctuation())
                    .sorted()
                    .toList();
        }
    }

    /** What repeats for longest in the sample, unless that is simply a line. */
    public static Optional<RepeatPattern> find(List<TokenLine> sample, boolean isWhole) {
        List<Token> tokens = new ArrayList<>();
        List<Integer> lineOfToken = new ArrayList<>();
        int carried = 0;
        for (TokenLine line : sample) {
            for (int i = 0; i < line.tokens().size() && tokens.size() < MAX_SEARCHED_TOKENS; i++) {
                tokens.add(line.tokens().get(i).withPunctuation(carried));
                lineOfToken.add(line.number());
                carried = 0;
            }
            carried |= line.trailingPunctuation();
        }
        List<Stretch> stretches = stretchesIn(tokens);
        // If it is the line that repeats, each line may still be a row of moves after a number of its own.
        List<Stretch> rows = stretches.stream()
                .filter(stretch -> stretch.isRowOfMoves(lineOfToken))
                .toList();
        return fromBest(stretches, tokens, lineOfToken, isWhole).or(() -> fromBest(rows, tokens, lineOfToken, isWhole));
    }

    private static List<Stretch> stretchesIn(List<Token> tokens) {
        List<Stretch> stretches = new ArrayList<>();
        for (int period = 1; period <= MAX_TOKENS; period++) {
            int matched = 0;
            for (int i = period; i <= tokens.size(); i++) {
                boolean sameSymbol = i < tokens.size()
                        && tokens.get(i).symbol().equals(tokens.get(i - period).symbol());
                if (sameSymbol
                        && tokens.get(i).punctuation() == tokens.get(i - period).punctuation()) {
                    matched++;
                    continue;
                }
                if (matched >= Math.max(2, period)) {
                    stretches.add(new Stretch(i - matched - period, i, period));
                }
                // The first repeat has other punctuation before it than the rest.
                matched = sameSymbol ? 1 : 0;
            }
        }
        return stretches;
    }

    private static Optional<RepeatPattern> fromBest(
            List<Stretch> stretches, List<Token> tokens, List<Integer> lineOfToken, boolean isWhole) {
        if (stretches.isEmpty()) {
            return Optional.empty();
        }
        Stretch best = Collections.max(stretches, Comparator.comparing(Stretch::score));
        // After damage the pattern resumes at any point, so its first stretch shows best where it begins.
        List<Stretch> alike = stretches.stream()
                .filter(stretch -> stretch.signature(tokens).equals(best.signature(tokens)))
                .toList();
        int start = alike.get(0).start();
        int end = alike.get(0).end();
        boolean isCutShort = alike.size() > 1 || (end == tokens.size() && (!isWhole || end == MAX_SEARCHED_TOKENS));
        return fromStretch(tokens.subList(start, end), lineOfToken.subList(start, end), best.period(), isCutShort);
    }

    /** @param isCutShort whether the moves go on beyond the stretch, so that its length says nothing */
    private static Optional<RepeatPattern> fromStretch(
            List<Token> stretch, List<Integer> lines, int period, boolean isCutShort) {
        int size = Math.max(2, period);
        int start = firstMoveStart(stretch, lines, period, isCutShort);
        boolean spansLines = period > 1
                && IntStream.iterate(start, i -> i + size <= stretch.size(), i -> i + size)
                        .anyMatch(i -> !lines.get(i).equals(lines.get(i + size - 1)));
        boolean sharesLines = IntStream.iterate(start + size, i -> i < stretch.size(), i -> i + size)
                .anyMatch(i -> lines.get(i).equals(lines.get(i - 1)));
        LinePattern pattern = LinePattern.withoutFields(stretch.subList(start, start + size));
        return spansLines || sharesLines
                ? Optional.of(new RepeatPattern(pattern, spansLines, period == 1))
                : Optional.empty();
    }

    /** The end of a banner may fit the pattern by chance. The first move starts where the punctuation is strongest. */
    private static int firstMoveStart(List<Token> stretch, List<Integer> lines, int period, boolean isCutShort) {
        int size = Math.max(2, period);
        IntPredicate beginsLine = i -> i > 0 && !lines.get(i).equals(lines.get(i - 1));
        IntPredicate endsBanner = i -> beginsLine.test(i) && !(beginsLine.test(period) && beginsLine.test(i + period));
        return IntStream.rangeClosed(0, Math.min(size - 1, stretch.size() - 2 * period))
                .filter(i -> i == 0 || (isCutShort ? endsBanner.test(i) : i <= stretch.size() % size))
                .boxed()
                .max(Comparator.comparing((Integer i) -> stretch.get(i + period).punctuation() & ~Token.OTHER_MARK)
                        .thenComparing(beginsLine::test)
                        .thenComparing(i -> -i))
                .orElseThrow();
    }
}
