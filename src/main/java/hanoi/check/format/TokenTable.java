package hanoi.check.format;

import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines of one shape, seen as a table with a column for each token. How a column varies hints at what it is. */
record TokenTable(List<TokenLine> lines) {
    /** No more rows than this are looked at to judge a column. */
    private static final int MAX_ROWS = 256;

    /** A line with more tokens is a list of moves, and is like another line only by chance. */
    private static final int MAX_COLUMNS = 500;

    /** One table for each shape, in order of first appearance. */
    static List<TokenTable> group(List<TokenLine> lines, Function<TokenLine, List<?>> shape) {
        Map<List<?>, List<TokenLine>> groups = lines.stream()
                .filter(line -> line.tokens().size() >= 2 && line.tokens().size() <= MAX_COLUMNS)
                .collect(Collectors.groupingBy(shape, LinkedHashMap::new, Collectors.toList()));
        return groups.values().stream().map(TokenTable::new).toList();
    }

    List<Token> firstRow() {
        return lines.get(0).tokens();
    }

    int rows() {
        return lines.size();
    }

    private Stream<Token> tokens(int column) {
        return lines.stream().limit(MAX_ROWS).map(line -> line.tokens().get(column));
    }

    List<String> keys(int column) {
        return tokens(column).map(Token::key).toList();
    }

    int[] numbers(int column) {
        return tokens(column).mapToInt(Token::number).toArray();
    }

    List<Integer> columnsWhere(Predicate<Token> wanted) {
        return lines.get(0).indicesOf(wanted);
    }

    boolean varies(int column) {
        return !tokens(column).map(Token::key).allMatch(firstRow().get(column).key()::equals);
    }

    /** Whether the columns have the same sum in each row, as the towers' heights do. */
    boolean hasFixedSum(List<Integer> columns) {
        List<int[]> values = columns.stream().map(this::numbers).toList();
        IntStream sums = IntStream.range(0, values.get(0).length)
                .map(row -> values.stream().mapToInt(column -> column[row]).sum());
        return sums.distinct().count() == 1;
    }

    /** The share of rows, from 0 to 1, in which two columns differ. */
    double shareDiffering(int one, int other) {
        List<String> ones = keys(one);
        List<String> others = keys(other);
        return IntStream.range(0, ones.size())
                        .filter(row -> !ones.get(row).equals(others.get(row)))
                        .count()
                / (double) ones.size();
    }

    /** Whether the column mostly counts up, or down, as no disk and no peg does for long. */
    boolean isCounter(int column) {
        int[] values = numbers(column);
        int rises = 0;
        int falls = 0;
        for (int row = 1; row < values.length; row++) {
            rises += values[row] > values[row - 1] ? 1 : 0;
            falls += values[row] < values[row - 1] ? 1 : 0;
        }
        return values.length > 1 && 4 * Math.max(rises, values.length > 3 ? falls : 0) > 3 * (values.length - 1);
    }

    /** Whether every other row, and no other, has the first row's value, as with the smallest disk. */
    boolean isRuler(int column) {
        List<String> keys = keys(column);
        return keys.size() > 2
                && IntStream.range(0, keys.size()).allMatch(row -> keys.get(row).equals(keys.get(0)) == (row % 2 == 0));
    }

    /** Whether there is such a column, and it starts with this keyword. */
    boolean hasAt(Keyword keyword, int column) {
        return column >= 0
                && column < firstRow().size()
                && keyword.matches(firstRow().get(column));
    }

    /** Whether the keyword is the nearest word before the column, not counting fillers such as "no.". */
    boolean isAfter(Keyword keyword, int column) {
        return isNextTo(keyword, column, -1);
    }

    boolean isBefore(Keyword keyword, int column) {
        return isNextTo(keyword, column, 1);
    }

    private boolean isNextTo(Keyword keyword, int column, int direction) {
        int i = column + direction;
        while (hasAt(Keyword.FILLER, i)) {
            i += direction;
        }
        return hasAt(keyword, i) && !varies(i);
    }

    /** Whether a word calls the column the disk. In "2号盘，1号柱" that word belongs to the 2, not to the 1. */
    boolean isCalledDisk(int column) {
        boolean wordFollows =
                isNumberOfDisk(column) && (hasAt(Keyword.NUMBER_AFTER, column + 1) || isAfter(Keyword.ORDINAL, column));
        return wordFollows || (isAfter(Keyword.DISK, column) && !isNumberOfDisk(column - 3));
    }

    /** Whether the column is a number joined to "disk" by a counting word, as in 2号盘 and 2个盘. */
    private boolean isNumberOfDisk(int column) {
        return column >= 0
                && firstRow().get(column).isNumber()
                && (hasAt(Keyword.NUMBER_AFTER, column + 1) || hasAt(Keyword.QUANTITY, column + 1))
                && hasAt(Keyword.DISK, column + 2);
    }

    /** The tokens between two columns that are the same in every row. */
    List<Token> fixedBetween(int left, int right) {
        return IntStream.range(left + 1, right)
                .filter(i -> !varies(i))
                .mapToObj(firstRow()::get)
                .toList();
    }
}
