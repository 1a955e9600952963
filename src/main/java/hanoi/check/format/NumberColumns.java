package hanoi.check.format;

import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Once the pegs' columns are known, tells which of the other columns are the step, the disk and its colour. */
record NumberColumns(TokenTable table, int pegs) {
    /** In this many moves, a smaller disk is sure to follow a larger one. */
    private static final int MAX_RISING_ROWS = 16;

    LinePattern pattern(int from, int to) {
        List<Integer> numbers = table.columnsWhere(Token::isNumber).stream()
                .filter(i -> i != from && i != to)
                .toList();
        // A single row shows no counting, but in "1,2,A,B" the 1 can only be the step.
        boolean isFirstStep = table.rows() == 1 && numbers.size() > 1 && numbers.get(1) == 1 && token(0).number() == 1;
        List<Integer> candidates = numbers.stream()
                .skip(isFirstStep ? 1 : 0)
                .filter(this::mayBeDisk)
                .toList();
        int rightPeg = Math.max(from, to);
        int disk = candidates.stream()
                .filter(i -> standsWhereDiskWould(i, Math.min(from, to), rightPeg) || !isSomethingElse(i, rightPeg))
                .max(Comparator.comparing(table::isCalledDisk)
                        .thenComparing(i -> !isPartOfName(i))
                        .thenComparing(table::varies)
                        .thenComparing(i -> table.isBefore(Keyword.DISK, i))
                        .thenComparing(i -> frequency(i, 0) + frequency(i, 1))
                        .thenComparing(i -> i))
                .orElse(LinePattern.ABSENT);
        int step = firstOrAbsent(numbers.stream()
                .filter(i -> i != disk && (isFirstStep || isStep(i)))
                .toList());
        int colour = firstOrAbsent(table.columnsWhere(Token::isColour));
        int unused = disk == LinePattern.ABSENT ? firstOrAbsent(candidates) : LinePattern.ABSENT;
        List<Integer> punctuation = LinePattern.punctuationOf(table.firstRow());
        return new LinePattern(table.lines().get(0).shape(), punctuation, step, disk, colour, from, to, unused);
    }

    private static int firstOrAbsent(List<Integer> columns) {
        return columns.isEmpty() ? LinePattern.ABSENT : columns.get(0);
    }

    private Token token(int column) {
        return table.firstRow().get(column);
    }

    private int frequency(int column, int value) {
        return Collections.frequency(table.keys(column), String.valueOf(value));
    }

    private boolean isStep(int column) {
        return table.isCounter(column)
                || table.isAfter(Keyword.STEP, column)
                || table.isBefore(Keyword.STEP_AFTER, column);
    }

    private boolean mayBeDisk(int column) {
        // "Move 1 disk" says how many, not which.
        boolean isQuantity = !table.varies(column)
                && token(column).number() == 1
                && !table.isAfter(Keyword.ORDINAL, column)
                && (table.isBefore(Keyword.QUANTITY, column) || table.hasAt(Keyword.DISK, column + 1));
        if (isQuantity || table.isCalledDisk(column)) {
            return !isQuantity;
        }
        // R begins each line that it prints so.
        if (column == 0
                && table.lines().stream().allMatch(line -> line.text().startsWith("[1] "))
                && table.rows() > 1) {
            return false;
        }
        return !isStep(column) && !isTimestamp(column) && !isTotal(column);
    }

    /** The 7 of "1 of 7" and "1/7". */
    private boolean isTotal(int column) {
        boolean afterOf = column > 1
                && table.hasAt(Keyword.OF, column - 1)
                && token(column - 2).isNumber();
        return !table.varies(column) && (afterOf || followsNumber("/", column));
    }

    /** Where only a disk would stand, odd numbers are the student's fault and not a sign of something else. */
    private boolean standsWhereDiskWould(int column, int leftPeg, int rightPeg) {
        return table.isCalledDisk(column)
                || table.isBefore(Keyword.DISK, column)
                || (column > leftPeg && column < rightPeg)
                || (column < leftPeg && table.hasAt(Keyword.FROM, column + 1))
                || (column == leftPeg - 1 && IntStream.range(0, column).allMatch(table::isCounter));
    }

    /** Looks for a sign that a number is no disk. Never changing is no such sign: the student may print the wrong variable. */
    private boolean isSomethingElse(int column, int rightPeg) {
        // "… to C, which now has 2 disks"
        boolean countsDisks = column > rightPeg
                && !table.isAfter(Keyword.ORDINAL, column)
                && (table.hasAt(Keyword.DISK_COUNT, column + 1) || table.hasAt(Keyword.QUANTITY, column + 1));

        return countsDisks
                || followsNumber(".", column)
                || (isPartOfName(column)
                        && (!table.varies(column) || token(column).number() > 2))
                || (table.varies(column)
                        && Arrays.stream(table.numbers(column)).allMatch(PrintedMove::isDiskNumber)
                        && (!variesLikeDisks(column) || isTowerHeight(column)));
    }

    /** True in "hanoi.py:12" and "Thread-1", but not in "n:3". */
    private boolean isPartOfName(int column) {
        return isJoinedBy(":-", column)
                && token(column - 1).text().matches("[A-Za-z]+")
                && !table.varies(column - 1)
                && !table.hasAt(Keyword.DISK_COUNT, column - 1)
                && !table.hasAt(Keyword.FILLER, column - 1);
    }

    /** Small disks move most, and keep coming back. A line number, a depth or a percentage does otherwise. */
    private boolean variesLikeDisks(int column) {
        int[] values = table.numbers(column);
        // The smallest need not be 1: the base case may have a wording of its own, or the student may be one off.
        int smallest = Arrays.stream(values).min().orElse(1);
        boolean smallestIsCommon = IntStream.of(1, smallest)
                .anyMatch(size ->
                        3 * Arrays.stream(values).filter(value -> value == size).count() >= values.length);
        boolean falls = IntStream.range(1, values.length).anyMatch(row -> values[row] < values[row - 1]);
        return smallestIsCommon && (falls || values.length < MAX_RISING_ROWS);
    }

    /** Whether it is one of a row of numbers, one for each peg, that always have the same sum, as the towers' heights do. */
    private boolean isTowerHeight(int column) {
        List<Integer> numbers = table.columnsWhere(Token::isNumber);
        return IntStream.rangeClosed(0, numbers.size() - pegs)
                .mapToObj(start -> numbers.subList(start, start + pegs))
                .anyMatch(group ->
                        group.contains(column) && group.stream().allMatch(table::varies) && table.hasFixedSum(group));
    }

    /** Whether the column is part of a time or a date, such as 09:41:07. */
    private boolean isTimestamp(int column) {
        return continuesTimestamp(column) || continuesTimestamp(column + 1);
    }

    private boolean continuesTimestamp(int column) {
        return column < table.firstRow().size()
                && followsNumber(":-./", column)
                && token(column - 1).text().length() + token(column).text().length() > 3;
    }

    /** Whether both this column and the one before are numbers, with only one of the marks between them. */
    private boolean followsNumber(String marks, int column) {
        return isJoinedBy(marks, column)
                && token(column - 1).isNumber()
                && token(column).isNumber();
    }

    private boolean isJoinedBy(String marks, int column) {
        return column > 0
                && token(column).start() == token(column - 1).end() + 1
                && table.lines().get(0).text().length() > token(column).start()
                && marks.indexOf(table.lines()
                                .get(0)
                                .text()
                                .charAt(token(column - 1).end()))
                        >= 0;
    }
}
