package hanoi.check;

import hanoi.check.Token.Kind;
import hanoi.solver.Catalogue;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lines of one shape, seen as columns. It tells what a column is from how it varies and from the words beside it. */
final class Table {
    private static final int MOST_ROWS = 256;

    private final List<Line> lines;
    private final List<Token> first;
    private final List<List<String>> columns;

    Table(List<Line> lines) {
        this.lines = lines;
        first = lines.get(0).tokens();
        columns = IntStream.range(0, first.size())
                .mapToObj(i -> lines.stream()
                        .limit(MOST_ROWS)
                        .map(line -> line.tokens().get(i).key())
                        .toList())
                .toList();
    }

    /** One table for each value of {@code likeness}, in order of first appearance. */
    static List<Table> of(List<Line> lines, Function<Line, List<String>> likeness) {
        return lines.stream()
                .filter(line -> line.tokens().size() >= 2)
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
        int[] values = lines.stream()
                .limit(MOST_ROWS)
                .mapToInt(line -> line.tokens().get(index).number())
                .toArray();
        int rises = 0;
        int falls = 0;
        for (int row = 1; row < values.length; row++) {
            rises += values[row] > values[row - 1] ? 1 : 0;
            falls += values[row] < values[row - 1] ? 1 : 0;
        }
        return values.length > 1 && 4 * Math.max(rises, values.length > 3 ? falls : 0) > 3 * (values.length - 1);
    }

    /** Whether the nearest word before the column, fillers apart, is such a cue. */
    boolean follows(Cue cue, int index) {
        return isBeside(cue, index, -1);
    }

    boolean precedes(Cue cue, int index) {
        return isBeside(cue, index, 1);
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

    /** The form of these lines, given the columns of the pegs. */
    Form form(int from, int to) {
        List<Integer> numbers = where(token -> token.kind() == Kind.NUMBER).stream()
                .filter(i -> i != from && i != to)
                .toList();
        int disk = numbers.stream()
                .filter(this::mayBeDisk)
                .max(Comparator.<Integer, Boolean>comparing(i -> follows(Cue.DISK, i))
                        .thenComparing(this::varies)
                        .thenComparing(i -> precedes(Cue.DISK, i))
                        .thenComparing(
                                i -> Collections.frequency(column(i), "1") + Collections.frequency(column(i), "0"))
                        .thenComparing(i -> i))
                .orElse(Form.ABSENT);
        int step = numbers.stream()
                .filter(i -> i != disk && (counts(i) || isCalledStep(i)))
                .findFirst()
                .orElse(Form.ABSENT);
        int colour =
                where(token -> token.kind() == Kind.COLOUR).stream().findFirst().orElse(Form.ABSENT);
        return new Form(lines.get(0).shape(), first.stream().map(Token::gap).toList(), step, disk, colour, from, to);
    }

    private boolean isCalledStep(int index) {
        return follows(Cue.STEP, index) || precedes(Cue.STEP_AFTER, index);
    }

    private boolean mayBeDisk(int index) {
        // "Move 1 disk" says how many, not which.
        boolean quantity = !varies(index)
                && first.get(index).number() == 1
                && !follows(Cue.ORDINAL, index)
                && (precedes(Cue.QUANTITY, index)
                        || (index + 1 < first.size() && Cue.DISK.marks(first.get(index + 1))));
        if (quantity || follows(Cue.DISK, index)) {
            return !quantity;
        }
        boolean small = lines.stream()
                .limit(MOST_ROWS)
                .allMatch(line -> line.tokens().get(index).number() <= Catalogue.MOST_SIZES);
        return small && !counts(index) && !isCalledStep(index) && !isClock(index);
    }

    /** Whether the column is part of a time or a date, such as 09:41:07. */
    private boolean isClock(int index) {
        int start = index;
        while (start > 0 && isJoined(start)) {
            start--;
        }
        int end = index + 1;
        while (end < first.size() && isJoined(end)) {
            end++;
        }
        return end - start > 1
                && first.subList(start, end).stream()
                        .anyMatch(token -> token.text().length() > 1);
    }

    private boolean isJoined(int index) {
        Token before = first.get(index - 1);
        Token token = first.get(index);
        return before.kind() == Kind.NUMBER
                && token.kind() == Kind.NUMBER
                && (token.gap() == Token.COLON || token.gap() == Token.OTHER)
                && before.text().length() + token.text().length() > 3
                && token.at() == before.at() + before.text().length() + 1;
    }
}
