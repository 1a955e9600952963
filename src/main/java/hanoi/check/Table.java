package hanoi.check;

import hanoi.check.Token.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lines of one shape, seen as columns. It tells what a column is from how it varies and from the words beside it. */
final class Table {
    private static final int MAX_ROWS = 256;

    /** A line with more is a list of moves, and is like another only by chance. */
    private static final int MAX_COLUMNS = 500;

    private final List<Line> lines;
    private final List<Token> first;
    private final List<List<String>> columns;

    Table(List<Line> lines) {
        this.lines = lines;
        first = lines.get(0).tokens();
        columns = IntStream.range(0, first.size())
                .mapToObj(i -> lines.stream()
                        .limit(MAX_ROWS)
                        .map(line -> line.tokens().get(i).key())
                        .toList())
                .toList();
    }

    /** One table for each value of {@code likeness}, in order of first appearance. */
    static List<Table> of(List<Line> lines, Function<Line, List<String>> likeness) {
        return lines.stream()
                .filter(line -> line.tokens().size() >= 2 && line.tokens().size() <= MAX_COLUMNS)
                .collect(Collectors.groupingBy(likeness, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Table::new)
                .toList();
    }

    List<Line> lines() {
        return lines;
    }

    /** The tokens of the first line. */
    List<Token> first() {
        return first;
    }

    int rows() {
        return lines.size();
    }

    List<String> column(int index) {
        return columns.get(index);
    }

    List<Integer> where(Predicate<Token> wanted) {
        return lines.get(0).where(wanted);
    }

    boolean varies(int index) {
        return column(index).stream()
                .anyMatch(value -> !value.equals(column(index).get(0)));
    }

    /** The share of rows in which two columns differ. */
    double differing(int one, int other) {
        return IntStream.range(0, column(one).size())
                .mapToDouble(row -> column(one).get(row).equals(column(other).get(row)) ? 0 : 1)
                .average()
                .orElse(0);
    }

    /** Whether the column counts up, or down, as no disk and no peg does for long. */
    boolean counts(int index) {
        int[] values = numbers(index);
        int rises = 0;
        int falls = 0;
        for (int row = 1; row < values.length; row++) {
            rises += values[row] > values[row - 1] ? 1 : 0;
            falls += values[row] < values[row - 1] ? 1 : 0;
        }
        return values.length > 1 && 4 * Math.max(rises, values.length > 3 ? falls : 0) > 3 * (values.length - 1);
    }

    int[] numbers(int index) {
        return lines.stream()
                .limit(MAX_ROWS)
                .mapToInt(line -> line.tokens().get(index).number())
                .toArray();
    }

    /** Whether the nearest word before the column, fillers apart, is such a cue. */
    boolean follows(Cue cue, int index) {
        return isBeside(cue, index, -1);
    }

    boolean precedes(Cue cue, int index) {
        return isBeside(cue, index, 1);
    }

    /** Whether a word calls the column the disk. In "2号盘，1号柱" that word belongs to the number before it. */
    boolean isCalledDisk(int index) {
        int word = index - 1;
        boolean taken = word > 1 && Cue.DISK.marks(first.get(word)) && isCounted(word - 2);
        boolean numbered =
                isCounted(index) && (Cue.NUMBER_AFTER.marks(first.get(index + 1)) || follows(Cue.ORDINAL, index));
        return numbered || (follows(Cue.DISK, index) && !taken);
    }

    /** Whether a number is joined to "disk" by a counting word, as Chinese and Japanese have them. */
    private boolean isCounted(int index) {
        return index + 2 < first.size()
                && first.get(index).kind() == Kind.NUMBER
                && (Cue.NUMBER_AFTER.marks(first.get(index + 1)) || Cue.QUANTITY.marks(first.get(index + 1)))
                && Cue.DISK.marks(first.get(index + 2));
    }

    private boolean isBeside(Cue cue, int index, int way) {
        int i = index + way;
        while (i >= 0 && i < first.size() && Cue.FILLER.marks(first.get(i))) {
            i += way;
        }
        return i >= 0 && i < first.size() && !varies(i) && cue.marks(first.get(i));
    }

    /** The tokens between two columns that are the same in every row. */
    List<Token> fixedBetween(int left, int right) {
        return IntStream.range(left + 1, right)
                .filter(i -> !varies(i))
                .mapToObj(first::get)
                .toList();
    }
}
