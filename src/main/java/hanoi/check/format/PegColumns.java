package hanoi.check.format;

import hanoi.check.token.Keyword;
import hanoi.check.token.PegOrder;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A guess at which two columns of a table name the pegs. Pegs share a few values and differ in each row. The guess is
 * scored by that and by the words around it, and never by whether the moves would be legal.
 */
public final class PegColumns {
    /** A line with more values than this is several moves, or none. */
    private static final int MAX_VALUES = 16;

    private final TokenTable table;
    private final PegOrder order;
    private final int left;
    private final int right;
    private final List<String> names;

    /** The share of the two columns' values that are among the {@link #names}. */
    private final double shareNamed;

    /** A word or an arrow between the columns that says which way the disk goes. */
    private final Optional<Token> directionWord;

    private final double score;

    private PegColumns(TokenTable table, int left, int right, PegOrder order) {
        this.table = table;
        this.order = order;
        this.left = left;
        this.right = right;
        List<String> values = Stream.concat(table.keys(left).stream(), table.keys(right).stream())
                .toList();
        names = order.given().orElseGet(() -> order.commonest(values));
        shareNamed = values.stream().filter(names::contains).count() / (double) values.size();
        directionWord = table.fixedBetween(left, right).stream()
                .filter(Keyword::showsDirection)
                .findFirst();
        score = isPossible() ? computeScore() : 0;
    }

    /** The possible guesses, the likeliest first. */
    static List<PegColumns> guesses(TokenTable table, PegOrder order) {
        List<Integer> values = table.columnsWhere(Token::couldBePeg);
        if (values.size() > MAX_VALUES) {
            return List.of();
        }
        List<Token> row = table.firstRow();
        return values.stream()
                .flatMap(left -> values.stream()
                        .filter(right -> right > left
                                && row.get(right).category() == row.get(left).category())
                        .map(right -> new PegColumns(table, left, right, order)))
                .filter(PegColumns::isPossible)
                .sorted(Comparator.comparingDouble(guess -> -(guess.score + guess.tieBreaker())))
                .toList();
    }

    public static List<PegColumns> bestOfEachShape(List<TokenLine> lines, PegOrder order) {
        return TokenTable.group(lines, TokenLine::shape).stream()
                .flatMap(table -> guesses(table, order).stream().limit(1))
                .toList();
    }

    private boolean isPossible() {
        return shareNamed >= 0.75 && table.shareDiffering(left, right) >= (isDirected() ? 0.25 : 0.6);
    }

    private double computeScore() {
        double sum = 5 * table.shareDiffering(left, right)
                + 8 * shareNamed
                + (isNumbered() ? 0 : 2)
                + (isFamiliar() ? 1 : 0);
        sum += directionWord.map(word -> Keyword.FROM.matches(word) ? 2 : 3).orElse(0);
        for (int column : List.of(left, right)) {

            sum -= isNumbered() && (table.isCalledDisk(column) || table.isAfter(Keyword.STEP, column)) ? 3 : 0;
            sum -= isCalled(Keyword.VIA, column) ? 3 : 0;
        }
        // The "a" of "move a disc from A" is no peg.
        return sum - (isCapital(left) == isCapital(right) ? 0 : 2);
    }

    /** When nothing else tells, programs print the pegs side by side and last. */
    private double tieBreaker() {
        long valuesBetween = table.firstRow().subList(left + 1, right).stream()
                .filter(Token::couldBePeg)
                .count();
        return 0.01 * right - 0.2 * valuesBetween;
    }

    /** The fixed words that lead up to the left column. */
    private List<Token> wordsBefore() {
        int start = left - 1;
        while (start >= 0
                && !table.varies(start)
                && !table.firstRow().get(start).isNumber()) {
            start--;
        }
        return table.fixedBetween(start, left);
    }

    private boolean isCapital(int column) {
        return Character.isUpperCase(table.firstRow().get(column).text().charAt(0));
    }

    TokenTable table() {
        return table;
    }

    boolean isNumbered() {
        return table.firstRow().get(left).isNumber();
    }

    public boolean isDirected() {
        return directionWord.isPresent();
    }

    public OutputFormat.Evidence evidence() {
        // Numbers may also be a tower, or a disk and its target.
        boolean mayBeTower = isNumbered()
                && !isDirected()
                && (table.rows() < 3
                        || names.size() < 3
                        || varyingColumns() < 2
                        || table.hasFixedSum(table.columnsWhere(Token::isNumber)));
        // Nothing but a word or an arrow makes "A A" a move.
        boolean standsStill = !isDirected() && table.shareDiffering(left, right) < 1;
        boolean areCalls = Keyword.COMMENTARY.isIn(table.firstRow()) && startsWithLargestDisk();
        if (areCalls
                || standsStill
                || mayBeTower
                || listsPlaces()
                || leavesRolesOpen()
                || (isNumbered() && table.isRuler(left))) {
            return OutputFormat.Evidence.WEAK;
        }
        return isDirected() ? OutputFormat.Evidence.DIRECTION : OutputFormat.Evidence.COLUMNS;
    }

    /** Whether the rows seem to say where disks are, as "disk 2 is on A; disk 1 is on B" does. */
    private boolean listsPlaces() {
        boolean saysWhere = table.isAfter(Keyword.AT, right)
                && (table.isAfter(Keyword.AT, left) || (isNumbered() && table.isCalledDisk(left)))
                && !Keyword.EARLIER.isIn(table.firstRow());
        // Such a list has the same disks in every row, each with a place after it that changes.
        List<Integer> values = table.columnsWhere(Token::couldBePeg);
        long placedDisks = IntStream.range(1, values.size())
                .filter(i -> table.firstRow().get(values.get(i - 1)).isNumber()
                        && !table.varies(values.get(i - 1))
                        && table.varies(values.get(i)))
                .count();
        return saysWhere || (placedDisks > 1 && !endsAreCalled());
    }

    /** Whether each row names a third peg, and the known words do not settle what each of the three is. */
    private boolean leavesRolesOpen() {
        return otherPegColumns().stream()
                .filter(i -> table.shareDiffering(i, left) == 1 && table.shareDiffering(i, right) == 1)
                .filter(i -> !(isNumbered() && table.isCalledDisk(i)))
                .anyMatch(
                        i -> i == pattern().disk() ? table.rows() > 2 : !endsAreCalled() && !isCalled(Keyword.VIA, i));
    }

    private boolean endsAreCalled() {
        return (isCalled(Keyword.FROM, left) && isCalled(Keyword.TO, right))
                || (isCalled(Keyword.TO, left) && isCalled(Keyword.FROM, right));
    }

    /** Whether the keyword leads to the column, at once or by one more word, as in "the helper is B". */
    private boolean isCalled(Keyword keyword, int column) {
        List<Token> row = table.firstRow();
        return table.isAfter(keyword, column)
                || (column >= 2
                        && row.get(column - 1).isWord()
                        && row.get(column - 1).punctuation() == 0
                        && keyword.matches(row.get(column - 2)));
    }

    boolean isFamiliar() {
        return order.areFamiliar(names);
    }

    int varyingColumns() {
        return (table.varies(left) ? 1 : 0) + (table.varies(right) ? 1 : 0);
    }

    boolean tiesWith(PegColumns other) {
        return !isDirected() && table.rows() > 3 && Math.abs(score - other.score) < 1e-9;
    }

    boolean hasSamePegsAs(PegColumns other) {
        return isNumbered() == other.isNumbered()
                && Stream.concat(names.stream(), other.names.stream())
                                .distinct()
                                .count()
                        <= order.pegs();
    }

    /** The other columns that hold nothing but pegs. */
    public List<Integer> otherPegColumns() {
        List<String> allPegs = order.possibleOrders(names, false).get(0);
        boolean mayBeFixed = table.rows() < 3 || (varyingColumns() == 0 && !isDirected());
        return table
                .columnsWhere(
                        token -> token.category() == table.firstRow().get(left).category())
                .stream()
                .filter(i -> i != left && i != right && isCapital(i) == isCapital(left))
                .filter(i -> (mayBeFixed || table.varies(i)) && allPegs.containsAll(table.keys(i)))
                .toList();
    }

    /** Whether more columns hold pegs than a call has arguments for. A disk's number may pass for one more peg. */
    boolean hasTooManyPegs() {
        return otherPegColumns().size() > order.pegs() - (isNumbered() ? 1 : 2);
    }

    /** Whether every row names a spare peg as well, as {@code hanoi(3, A, B, C)} does. */
    boolean namesAllPegs() {
        return (!isNumbered() || table.rows() > 3)
                && otherPegColumns().stream()
                        .anyMatch(i -> table.shareDiffering(i, left) == 1 && table.shareDiffering(i, right) == 1);
    }

    /** Whether the rows seem to report recursive calls, and not moves. */
    public boolean isCallTrace() {
        boolean movesOneDisk = isDirected() && Keyword.DISK.isIn(table.firstRow());
        return Keyword.COMMENTARY.isIn(table.firstRow())
                || (namesAllPegs() && !movesOneDisk)
                || startsWithLargestDisk();
    }

    /** Calls begin with n, n − 1 and so on from one peg, whereas moves begin with the smallest disk. */
    private boolean startsWithLargestDisk() {
        LinePattern pattern = pattern();
        if (table.rows() < 2 || pattern.disk() == LinePattern.ABSENT) {
            return false;
        }
        int[] disks = table.numbers(pattern.disk());
        List<String> sources = table.keys(pattern.from());
        return disks[0] == disks[1] + 1
                && sources.get(0).equals(sources.get(1))
                && Arrays.stream(disks).allMatch(disk -> disk <= disks[0]);
    }

    /** The sources of the first rows, and then their targets. */
    List<List<String>> pegPairs(int rows) {
        LinePattern pattern = pattern();
        return Stream.of(pattern.from(), pattern.to())
                .map(column -> table.keys(column).stream().limit(rows).toList())
                .toList();
    }

    public LinePattern pattern() {
        return patternUnder(List.of());
    }

    /** @param heading the line above the first row, which may name the columns as "to, from" does */
    LinePattern patternUnder(List<Token> heading) {
        NumberColumns numbers = new NumberColumns(table, order.pegs());
        return isTargetFirst(heading) ? numbers.pattern(right, left) : numbers.pattern(left, right);
    }

    private boolean isTargetFirst(List<Token> heading) {
        List<Token> between = table.fixedBetween(left, right);
        if (Keyword.FROM_AFTER.isIn(table.fixedBetween(right, table.firstRow().size()))) {
            return !Keyword.FROM_AFTER.isIn(between);
        }
        if (saysWhereItWas(between)) {
            return true;
        }
        if (directionWord.isEmpty()) {
            List<Token> titles =
                    heading.stream().filter(Keyword::showsDirection).toList();
            return heading.size() <= table.firstRow().size() + 1
                    && titles.size() == 2
                    && Keyword.TO.matches(titles.get(0))
                    && Keyword.FROM.matches(titles.get(1));
        }
        // The angle brackets of "<A> to <C>" are not arrows.
        boolean bracketed =
                between.stream().anyMatch(token -> token.key().equals("→")) && Keyword.LEFT_ARROW.isIn(between);
        Token word = between.stream()
                .filter(token -> Keyword.showsDirection(token)
                        && (!bracketed || Character.isLetter(token.key().charAt(0))))
                .findFirst()
                .orElse(directionWord.get());
        // A "from" between the pegs marks the right one as the source, unless the left one has its own "from".
        boolean leftIsSource =
                Keyword.FROM.isIn(wordsBefore()) && (!Keyword.TO.isIn(wordsBefore()) || Keyword.TO.isIn(between));
        return (Keyword.LEFT_ARROW.matches(word) && !bracketed) || (Keyword.FROM.matches(word) && !leftIsSource);
    }

    /** True in "onto B (was on A)", but not in "A was put on B". */
    private static boolean saysWhereItWas(List<Token> between) {
        return IntStream.range(0, between.size())
                .anyMatch(i -> Keyword.EARLIER.matches(between.get(i))
                        && (i + 1 == between.size() || Keyword.AT.matches(between.get(i + 1))));
    }
}
