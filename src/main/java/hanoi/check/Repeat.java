package hanoi.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The pattern of a text whose moves are not one to a line: several share a line, or each is spread over several.
 *
 * @param form only its symbols and gaps count
 * @param lead the word that it begins with, as printed, or nothing if it begins otherwise
 * @param spansLines whether one repeat may run on into the next line
 * @param isGuess whether the text is only values and spaces, so that nothing shows where a move ends
 */
record Repeat(Form form, String lead, boolean spansLines, boolean isGuess) {
    /** In tokens. */
    static final int LONGEST = 48;

    private static final int MAX_SEARCHED = 4000;

    /** More than there are pegs, so that the towers are not taken for a row of moves. */
    private static final int SHORTEST_ROW = 4;

    /** A stretch of tokens that are like those {@code period} places before them, after the first so many. */
    private record Run(int start, int end, int period) {
        /** A long pattern matches across a damaged place by chance, so length counts against it. */
        int weight() {
            return 2 * (end - start - period) - period;
        }

        boolean isRowOn(List<Integer> lines) {
            return period > 1
                    && end - start >= SHORTEST_ROW * period
                    && lines.get(start).equals(lines.get(end - 1));
        }

        /** The same wherever in the pattern it begins. */
        List<String> patternIn(List<Token> tokens) {
            return tokens.subList(end - period, end).stream()
                    .map(token -> token.symbol() + token.gap())
                    .sorted()
                    .toList();
        }
    }

    /** What repeats for longest in the sample, if anything does. */
    static Optional<Repeat> in(List<Line> sample, boolean isWhole) {
        List<Token> tokens = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        int gap = 0;
        for (Line line : sample) {
            for (Token token : line.tokens().subList(0, Math.min(line.tokens().size(), MAX_SEARCHED - tokens.size()))) {
                tokens.add(token.after(gap));
                lines.add(line.number());
                gap = 0;
            }
            gap |= line.tail();
        }

        List<Run> runs = runs(tokens);
        // If it is the line that repeats, each may still be a row of moves after a number of its own.
        return longestOf(runs, tokens, lines, isWhole)
                .or(() -> longestOf(
                        runs.stream().filter(run -> run.isRowOn(lines)).toList(), tokens, lines, isWhole));
    }

    private static Optional<Repeat> longestOf(
            List<Run> runs, List<Token> tokens, List<Integer> lines, boolean isWhole) {
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        Run longest = Collections.max(runs, Comparator.comparing(Run::weight));
        // After damage the pattern resumes at any point, so its first run shows best where it begins.
        List<Run> alike = runs.stream()
                .filter(run -> run.period() == longest.period()
                        && run.patternIn(tokens).equals(longest.patternIn(tokens)))
                .toList();
        Run first = alike.get(0);
        boolean isCut = alike.size() > 1 || (first.end() == tokens.size() && (!isWhole || first.end() == MAX_SEARCHED));
        return of(
                tokens.subList(first.start(), first.end()),
                lines.subList(first.start(), first.end()),
                first.period(),
                isCut);
    }

    private static List<Run> runs(List<Token> tokens) {
        List<Run> runs = new ArrayList<>();
        for (int period = 1; period <= LONGEST; period++) {
            int matched = 0;
            for (int i = period; i <= tokens.size(); i++) {
                boolean same = i < tokens.size()
                        && tokens.get(i).symbol().equals(tokens.get(i - period).symbol());
                if (same && tokens.get(i).gap() == tokens.get(i - period).gap()) {
                    matched++;
                    continue;
                }
                if (matched >= Math.max(2, period)) {
                    runs.add(new Run(i - matched - period, i, period));
                }
                // The first repeat has other punctuation before it than the rest.
                matched = same ? 1 : 0;
            }
        }
        return runs;
    }

    /**
     * Nothing if each repeat is simply a line.
     *
     * @param isCut whether the moves go on beyond the run, so that its length says nothing
     */
    private static Optional<Repeat> of(List<Token> run, List<Integer> lines, int period, boolean isCut) {
        int size = Math.max(2, period);
        int start = trueStart(run, lines, period, isCut);
        List<Token> first = run.subList(start, start + size);
        boolean spans = period > 1
                && IntStream.iterate(start, i -> i + size <= run.size(), i -> i + size)
                        .anyMatch(i -> !lines.get(i).equals(lines.get(i + size - 1)));
        boolean shares = IntStream.iterate(start + size, i -> i < run.size(), i -> i + size)
                .anyMatch(i -> lines.get(i).equals(lines.get(i - 1)));
        boolean isWord = first.get(0).kind() == Token.Kind.WORD
                && Character.isLetter(first.get(0).text().charAt(0));
        Form form = new Form(
                first.stream().map(Token::symbol).toList(),
                first.stream().map(Token::gap).toList(),
                Form.ABSENT,
                Form.ABSENT,
                Form.ABSENT,
                0,
                1,
                Form.ABSENT);
        return spans || shares
                ? Optional.of(new Repeat(form, isWord ? first.get(0).text() : "", spans, period == 1))
                : Optional.empty();
    }

    /** A neighbour that happens to fit lengthens the run. It then truly starts where the text breaks most firmly. */
    private static int trueStart(List<Token> run, List<Integer> lines, int period, boolean isCut) {
        int size = Math.max(2, period);
        IntPredicate beginsLine =
                i -> i > 0 && i < lines.size() && !lines.get(i).equals(lines.get(i - 1));
        IntPredicate endsBanner = i -> beginsLine.test(i) && !(beginsLine.test(period) && beginsLine.test(i + period));
        return IntStream.rangeClosed(0, Math.min(size - 1, run.size() - 2 * period))
                .filter(i -> i == 0 || (isCut ? endsBanner.test(i) : i <= run.size() % size))
                .boxed()
                .max(Comparator.<Integer, Integer>comparing(
                                i -> run.get(i + period).gap() & ~Token.OTHER)
                        .thenComparing(beginsLine::test)
                        .thenComparing(i -> -i))
                .orElseThrow();
    }
}
