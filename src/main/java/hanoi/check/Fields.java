package hanoi.check;

import hanoi.check.Token.Kind;
import hanoi.solver.Catalogue;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Tells which of the other columns of a table of moves are the step, the disk and its colour. */
final class Fields {

    /** In this many moves, a smaller disk is sure to follow a larger one. */
    private static final int LONGEST_CLIMB = 16;

    private final Table table;
    private final List<Token> first;

    Fields(Table table) {
        this.table = table;
        first = table.first();
    }

    /** The form of the lines, given the columns of the pegs. */
    Form form(int from, int to) {
        List<Integer> numbers = table.where(token -> token.kind() == Kind.NUMBER).stream()
                .filter(i -> i != from && i != to)
                .toList();
        List<Integer> small = numbers.stream().filter(this::mayBeDisk).toList();
        int disk = small.stream()
                .filter(i -> isPlacedAsDisk(i, Math.min(from, to), Math.max(from, to))
                        || !isSomethingElse(i, Math.max(from, to)))
                .max(Comparator.<Integer, Boolean>comparing(table::isCalledDisk)
                        .thenComparing(i -> !isPartOfAName(i))
                        .thenComparing(table::varies)
                        .thenComparing(i -> table.precedes(Cue.DISK, i))
                        .thenComparing(i -> Collections.frequency(table.column(i), "1")
                                + Collections.frequency(table.column(i), "0"))
                        .thenComparing(i -> i))
                .orElse(Form.ABSENT);
        int step = numbers.stream()
                .filter(i -> i != disk && (table.counts(i) || isCalledStep(i)))
                .findFirst()
                .orElse(Form.ABSENT);
        int colour = table.where(token -> token.kind() == Kind.COLOUR).stream()
                .findFirst()
                .orElse(Form.ABSENT);
        int other = disk == Form.ABSENT && !small.isEmpty() ? small.get(0) : Form.ABSENT;
        return new Form(
                table.lines().get(0).shape(),
                first.stream().map(Token::gap).toList(),
                step,
                disk,
                colour,
                from,
                to,
                other);
    }

    private boolean isCalledStep(int index) {
        return table.follows(Cue.STEP, index) || table.precedes(Cue.STEP_AFTER, index);
    }

    private boolean mayBeDisk(int index) {
        // "Move 1 disk" says how many, not which.
        boolean quantity = !table.varies(index)
                && first.get(index).number() == 1
                && !table.follows(Cue.ORDINAL, index)
                && (table.precedes(Cue.QUANTITY, index)
                        || (index + 1 < first.size() && Cue.DISK.marks(first.get(index + 1))));
        if (quantity || table.isCalledDisk(index)) {
            return !quantity;
        }
        boolean small = Arrays.stream(table.numbers(index)).allMatch(value -> value <= Catalogue.MAX_SIZES);
        return small && !table.counts(index) && !isCalledStep(index) && !isClock(index) && !isTotal(index);
    }

    /** As in "1 of 7" and "1/7". */
    private boolean isTotal(int index) {
        boolean worded = index > 1 && Cue.OF.marks(first.get(index - 1));
        int step = index - (worded ? 2 : 1);
        return step >= 0
                && first.get(step).kind() == Kind.NUMBER
                && !table.varies(index)
                && (worded || comesAfter("/", index));
    }

    /** Where only a disk would stand, wrong numbers are the student's fault and not a sign of something else. */
    private boolean isPlacedAsDisk(int index, int leftPeg, int rightPeg) {
        return table.isCalledDisk(index)
                || table.precedes(Cue.DISK, index)
                || (index > leftPeg && index < rightPeg)
                || (index < leftPeg && Cue.FROM.marks(first.get(index + 1)))
                || (index == leftPeg - 1 && IntStream.range(0, index).allMatch(table::counts));
    }

    /** It takes a sign of that. A number that merely never changes may be a student's wrong variable. */
    private boolean isSomethingElse(int index, int rightPeg) {
        // "… to C, which now has 2 disks"
        boolean tally = index > rightPeg
                && !table.follows(Cue.ORDINAL, index)
                && index + 1 < first.size()
                && (Cue.COUNT.marks(first.get(index + 1)) || Cue.QUANTITY.marks(first.get(index + 1)));
        return tally
                || isFraction(index)
                || (isPartOfAName(index)
                        && (!table.varies(index) || first.get(index).number() > 2))
                || (table.varies(index) && (!variesAsDisks(index) || isHeight(index)));
    }

    /** As in "hanoi.py:12" and "Thread-1", but not in "n:3". */
    private boolean isPartOfAName(int index) {
        if (index == 0 || !(comesAfter(":", index) || comesAfter("-", index))) {
            return false;
        }
        Token word = first.get(index - 1);
        return word.kind() != Kind.NUMBER
                && word.at() + word.text().length() + 1 == first.get(index).at()
                && word.text().chars().allMatch(letter -> letter < 0x80 && Character.isLetter(letter))
                && !Cue.COUNT.marks(word)
                && !Cue.FILLER.marks(word)
                && !table.varies(index - 1);
    }

    /** Small disks move most, and keep coming back. A line number, a depth or a percentage does otherwise. */
    private boolean variesAsDisks(int index) {
        int[] values = table.numbers(index);
        // They need not begin at 1: the base case may have a wording of its own, or the student be one off.
        boolean smallOnesLead = IntStream.of(1, Arrays.stream(values).min().orElse(1))
                .anyMatch(size ->
                        3 * Arrays.stream(values).filter(value -> value == size).count() >= values.length);
        boolean returns = values.length < LONGEST_CLIMB
                || IntStream.range(1, values.length).anyMatch(row -> values[row] < values[row - 1]);
        return smallOnesLead && returns;
    }

    private boolean isFraction(int index) {
        return index > 0 && first.get(index - 1).kind() == Kind.NUMBER && comesAfter(".", index);
    }

    private boolean comesAfter(String mark, int index) {
        return table.lines().get(0).text().startsWith(mark, first.get(index).at() - mark.length());
    }

    /** Whether it is one of three columns in a row that always add up to the same, as the towers' heights do. */
    private boolean isHeight(int index) {
        List<Integer> columns = table.where(token -> token.kind() == Kind.NUMBER);
        int place = columns.indexOf(index);
        return IntStream.rangeClosed(Math.max(0, place - 2), Math.min(place, columns.size() - 3))
                .mapToObj(start -> columns.subList(start, start + 3))
                .filter(three -> three.stream().allMatch(table::varies))
                .map(three -> three.stream().map(table::numbers).toList())
                .anyMatch(three -> IntStream.range(0, three.get(0).length)
                                .map(row -> three.get(0)[row] + three.get(1)[row] + three.get(2)[row])
                                .distinct()
                                .count()
                        == 1);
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
