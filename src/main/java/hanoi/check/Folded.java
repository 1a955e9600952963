package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A line with its runs of numbers folded away: {@code A:[9,8,7] B:[6,5]} becomes {@code A:[1000,7] B:[1001,5]}. No two
 * lines of towers are alike, but folded there are only a few thousand, and so each need be understood only once.
 *
 * <p>The last number of a run stays unless it is long, because it may be the name of the next peg.
 */
final class Folded {
    /** Stands for the first run. No number so long is left in a folded line. */
    private static final int FIRST_MARK = 1000;

    /** What stands for any run in the outline. It is never longer than the run, so a line is folded in place. */
    private static final char GAP = '\0';

    private static final int MARK_LENGTH = 4;
    private static final int LONG_NUMBER = 3;
    private static final int MOST_DIGITS = 9;

    /** So many numbers from {@code start} to {@code end} in the line. */
    private record Run(int start, int end, int numbers) {}

    private final Lines.Piece piece;
    private final String line;
    private final String outline;
    private final List<Run> runs;

    private Folded(Lines.Piece piece, String outline, List<Run> runs) {
        this.piece = piece;
        this.outline = outline;
        this.runs = runs;
        line = piece.text();
    }

    /** The line as it stands. */
    static Folded flat(Lines.Piece piece) {
        return new Folded(piece, piece.text(), List.of());
    }

    /** @param coloured whether the {@code b} of {@code 2b} is a colour */
    static Folded of(Lines.Piece piece, boolean coloured) {
        String line = piece.text();
        char[] letters = line.toCharArray();
        List<Run> runs = new ArrayList<>(PegOrder.PEGS + 1);
        int kept = 0;
        int at = 0;
        while (at < letters.length) {
            if (isDigit(letters[at])) {
                Run run = runAt(line, letters, at, coloured);
                if (run.numbers() > 0) {
                    runs.add(run);
                    letters[kept++] = GAP;
                    at = run.end();
                }
                while (at < letters.length && isDigit(letters[at])) {
                    letters[kept++] = letters[at++];
                }
            } else {
                letters[kept++] = letters[at] == GAP ? '?' : letters[at];
                at++;
            }
        }
        return new Folded(piece, new String(letters, 0, kept), runs);
    }

    private static Run runAt(String line, char[] letters, int start, boolean coloured) {
        // A minus sign is the tokeniser's to judge.
        boolean signed = start > 0 && line.charAt(start - 1) == '-';
        int numbers = 0;
        int lastStart = start;
        int lastEnd = start;
        int endBefore = start;
        for (int at = start; at < letters.length; at++) {
            if (isDigit(letters[at])) {
                if (at == lastEnd && at > start && !isDigit(letters[at - 1])) {
                    // In "2b1b", nothing would part a mark from the number after it.
                    return new Run(start, endBefore, numbers);
                }
                if (at > lastEnd) {
                    numbers++;
                    endBefore = lastEnd;
                    lastStart = at;
                }
                lastEnd = at + 1;
            } else if (coloured && at == lastEnd && Tokeniser.colourAt(line, at) != Colour.PLAIN) {
                lastEnd++;
            } else if (signed || !isSeparator(letters[at])) {
                break;
            }
        }
        boolean isLong = lastEnd - lastStart >= LONG_NUMBER && isDigit(letters[lastStart + LONG_NUMBER - 1]);
        return isLong ? new Run(start, lastEnd, numbers + 1) : new Run(start, endBefore, numbers);
    }

    private static boolean isSeparator(char mark) {
        return mark == ',' || mark == ' ' || mark == '\t' || mark == '\'' || mark == '"' || mark == '、';
    }

    private static boolean isDigit(char mark) {
        return mark >= '0' && mark <= '9';
    }

    Lines.Piece piece() {
        return piece;
    }

    /** The same for all lines that have the same {@link #text}, and quicker to make. */
    String outline() {
        return outline;
    }

    String text() {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < runs.size(); i++) {
            text.append(line, copied, runs.get(i).start()).append(FIRST_MARK + i);
            copied = runs.get(i).end();
        }
        return text.append(line, copied, line.length()).toString();
    }

    /** How many trays a stack that was found in the text has in the line. */
    int height(Stack stack) {
        int height = 0;
        for (Tray tray : stack.trays()) {
            height += isMark(tray) ? runs.get(tray.size() - FIRST_MARK).numbers() : 1;
        }
        return height;
    }

    /** A stack that was found in the text, as it is in the line. */
    Stack unfold(Stack stack) {
        Tray[] trays = new Tray[height(stack)];
        int filled = 0;
        for (Tray tray : stack.trays()) {
            if (isMark(tray)) {
                filled = read(runs.get(tray.size() - FIRST_MARK), trays, filled);
            } else {
                trays[filled++] = tray;
            }
        }
        return new Stack(stack.label(), Arrays.asList(trays), stack.at());
    }

    private boolean isMark(Tray tray) {
        return tray.size() >= FIRST_MARK && tray.size() < FIRST_MARK + runs.size();
    }

    /** Puts the run's trays in from {@code first} on, and returns the place after them. */
    private int read(Run run, Tray[] trays, int first) {
        int filled = first;
        int size = 0;
        int digits = 0;
        for (int at = run.start(); at <= run.end(); at++) {
            char mark = at < run.end() ? line.charAt(at) : ' ';
            if (isDigit(mark)) {
                size = ++digits > MOST_DIGITS ? -1 : 10 * size + mark - '0';
            } else if (digits > 0) {
                trays[filled++] = new Tray(size, isSeparator(mark) ? Colour.PLAIN : Tokeniser.colourAt(line, at));
                size = 0;
                digits = 0;
            }
        }
        return filled;
    }

    /** Where a place in the text is in the line. */
    int placeInLine(int at) {
        int place = at;
        for (Run run : runs) {
            place += run.start() < place ? run.end() - run.start() - MARK_LENGTH : 0;
        }
        return Math.max(0, place);
    }
}
