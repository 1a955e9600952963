package hanoi.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The pattern of a text whose moves are not one to a line: several share a line, or each is spread over several. It
 * cuts such a text into lines of one pattern each, with whatever lies between them as lines of their own.
 */
final class Period implements Consumer<Line> {
    private static final int LONGEST = 48;
    private static final int MOST_SEARCHED = 4000;

    /**
     * @param form only its symbols and gaps count
     * @param lead the word that it begins with, as printed, or nothing if it begins otherwise
     * @param spansLines whether one repeat may run on into the next line
     * @param isGuess whether the text is only values and spaces, so that nothing shows where a move ends
     */
    record Repeat(Form form, String lead, boolean spansLines, boolean isGuess) {}

    private final Repeat repeat;
    private final Consumer<Line> next;
    private List<Token> waiting = new ArrayList<>();
    private List<Line> homes = new ArrayList<>();
    private final List<Token> stray = new ArrayList<>();
    private @Nullable Line strayHome;
    private int gap;

    Period(Repeat repeat, Consumer<Line> next) {
        this.repeat = repeat;
        this.next = next;
    }

    /** What repeats for longest in the sample, if anything does. */
    static Optional<Repeat> in(List<Line> sample, boolean isWhole) {
        List<Token> tokens = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        int gap = 0;
        for (Line line : sample) {
            for (Token token :
                    line.tokens().subList(0, Math.min(line.tokens().size(), MOST_SEARCHED - tokens.size()))) {
                tokens.add(token.after(gap));
                lines.add(line.number());
                gap = 0;
            }
            gap |= line.tail();
        }
        int period = 0;
        int start = 0;
        int matched = 0;
        for (int length = 1; length <= LONGEST; length++) {
            int run = 0;
            for (int i = 0; i + length < tokens.size(); i++) {
                Token one = tokens.get(i);
                Token other = tokens.get(i + length);
                // The first repeat has other punctuation before it than the rest.
                run = !one.symbol().equals(other.symbol()) ? 0 : one.gap() == other.gap() ? run + 1 : 1;
                // A long pattern matches across a damaged place by chance, so length counts against it.
                if (run >= Math.max(2, length) && (period == 0 || 2 * run - length > 2 * matched - period)) {
                    period = length;
                    start = i + 1 - run;
                    matched = run;
                }
            }
        }
        int end = start + matched + period;
        boolean isCut = end == tokens.size() && (!isWhole || end == MOST_SEARCHED);
        return period == 0
                ? Optional.empty()
                : repeat(tokens.subList(start, end), lines.subList(start, end), period, isCut);
    }

    /**
     * Nothing if each repeat is simply a line.
     *
     * @param isCut whether the run goes on beyond what was searched, so that its length says nothing
     */
    private static Optional<Repeat> repeat(List<Token> run, List<Integer> lines, int period, boolean isCut) {
        int size = Math.max(2, period);
        IntPredicate beginsLine =
                i -> i > 0 && i < lines.size() && !lines.get(i).equals(lines.get(i - 1));
        IntPredicate endsBanner = i -> beginsLine.test(i) && !(beginsLine.test(period) && beginsLine.test(i + period));
        // A neighbour that happens to fit lengthens the run. The true start is then where the text breaks most firmly.
        int start = IntStream.rangeClosed(0, Math.min(size - 1, run.size() - 2 * period))
                .filter(i -> i == 0 || (isCut ? endsBanner.test(i) : i <= run.size() % size))
                .boxed()
                .max(Comparator.<Integer, Integer>comparing(
                                i -> run.get(i + period).gap() & ~Token.OTHER)
                        .thenComparing(beginsLine::test)
                        .thenComparing(i -> -i))
                .orElseThrow();
        List<Token> first = run.subList(start, start + size);
        boolean spans = period > 1
                && IntStream.iterate(start, i -> i + size <= run.size(), i -> i + size)
                        .anyMatch(i -> !lines.get(i).equals(lines.get(i + size - 1)));
        boolean shares = IntStream.iterate(start + size, i -> i < run.size(), i -> i + size)
                .anyMatch(i -> lines.get(i).equals(lines.get(i - 1)));
        boolean isWord = first.get(0).kind() == Token.Kind.WORD
                && Character.isLetter(first.get(0).text().charAt(0));
        return !spans && !shares
                ? Optional.empty()
                : Optional.of(new Repeat(
                        new Form(
                                first.stream().map(Token::symbol).toList(),
                                first.stream().map(Token::gap).toList(),
                                Form.ABSENT,
                                Form.ABSENT,
                                Form.ABSENT,
                                0,
                                1,
                                Form.ABSENT),
                        isWord ? first.get(0).text() : "",
                        spans,
                        period == 1));
    }

    @Override
    public void accept(Line line) {
        if (!repeat.spansLines() && !homes.isEmpty() && homes.get(0).number() != line.number()) {
            finish();
        }
        for (int i = 0; i < line.tokens().size(); i++) {
            Token token = line.tokens().get(i);
            waiting.add(gap == 0 ? token : token.after(gap));
            homes.add(line);
            gap = 0;
            if (waiting.size() == repeat.form().size()) {
                passWaiting();
            }
        }
        gap |= line.tail();
    }

    private void passWaiting() {
        if (!repeat.form().standsAt(waiting, 0)) {
            dropFirst();
            return;
        }
        passStray();
        next.accept(new Line(homes.get(0).piece(), waiting, 0));
        waiting = new ArrayList<>(waiting.size());
        homes = new ArrayList<>(homes.size());
    }

    /** Whether all that it was given has been passed on. */
    boolean isBetweenRepeats() {
        return waiting.isEmpty() && stray.isEmpty();
    }

    /** Passes on what is left at the end. */
    void finish() {
        while (!waiting.isEmpty()) {
            dropFirst();
        }
        passStray();
    }

    private void dropFirst() {
        Line home = homes.remove(0);
        if (strayHome != null && (strayHome.number() != home.number() || stray.size() > LONGEST)) {
            passStray();
        }
        strayHome = home;
        stray.add(waiting.remove(0));
    }

    private void passStray() {
        if (strayHome != null) {
            String text = strayHome
                    .text()
                    .substring(Math.min(stray.get(0).at(), strayHome.text().length()));
            next.accept(new Line(new Piece(strayHome.number(), text, false), List.copyOf(stray), 0));
            stray.clear();
            strayHome = null;
        }
    }
}
