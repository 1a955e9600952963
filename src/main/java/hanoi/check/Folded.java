package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Tray;

/**
 * A line with its runs of numbers folded away: {@code A:[9,8,7] B:[6,5]} becomes {@code A:[1000,7] B:[1001,5]}. No two
 * lines of towers are alike, but folded there are only a few thousand, and so each need be understood only once.
 *
 * <p>The last number of a run stays unless it is long, because it may be the name of the next peg. One object folds a
 * whole text, and holds only the latest line.
 */
final class Folded {
    /** Stands for the first run. No number so long is left in a folded line. */
    private static final int FIRST_MARK = 1000;

    /** What stands for any run in the outline. */
    private static final char GAP = '\0';

    private static final int MARK_LENGTH = 4;
    private static final int LONG_NUMBER = 3;
    private static final int MAX_DIGITS = 9;
    private static final int UNENDED = -1;

    private final boolean coloured;
    private final char[] joint;
    private final Outline outline = new Outline();
    private final Trays numbers = new Trays();

    /** Where each run starts and ends in the line, and where its numbers start. */
    private int[] starts = new int[0];

    private int[] ends = starts;
    private int[] firsts = starts;
    private int runs;

    /**
     * @param coloured whether the {@code b} of {@code 2b} is a colour
     * @param joint any words that stand between the numbers of a run, as in {@code [disk 3, disk 2]}
     */
    Folded(boolean coloured, String joint) {
        this.joint = joint.toCharArray();
        this.coloured = coloured;
    }

    /** Takes the next line as it stands. */
    void lay(Piece piece) {
        restart(piece);
        System.arraycopy(piece.letters(), piece.start(), outline.open(piece.length()), 0, piece.length());
        outline.close(piece.length());
    }

    /** Takes the next line. */
    void fold(Piece piece) {
        restart(piece);
        char[] letters = piece.letters();
        char[] kept = outline.open(piece.length());
        int count = 0;
        // The number that a run leaves over ends here.
        int settled = 0;
        for (int at = piece.start(), end = piece.end(); at < end; at++) {
            char letter = letters[at];
            if (isDigit(letter) && at >= settled) {
                int known = runs;
                settled = readRun(piece, at);
                if (runs > known) {
                    kept[count++] = GAP;
                    at = piece.start() + ends[known] - 1;
                    continue;
                }
            }
            kept[count++] = letter == GAP ? '?' : letter;
        }
        outline.close(count);
    }

    private void restart(Piece piece) {
        if (starts.length <= piece.length()) {
            starts = new int[2 * piece.length() + 1];
            ends = starts.clone();
            firsts = starts.clone();
        }
        runs = 0;
        numbers.clear();
    }

    /** Notes the run that begins there, if it has anything to fold, and returns the end of its last number. */
    private int readRun(Piece line, int start) {
        char[] letters = line.letters();
        int limit = line.end();
        // A minus sign is the tokeniser's to judge.
        boolean signed = start > line.start() && letters[start - 1] == '-';

        int folded = start;
        int size = 0;
        int digits = 0;
        Colour colour = Colour.PLAIN;
        int past = UNENDED;
        boolean glued = false;
        // One loop for digits and separators alike: loops of a turn or two cost more to enter than to run.
        for (int at = start; at < limit; at++) {
            char letter = letters[at];
            if (isDigit(letter)) {
                // In "2b1b", nothing would part a mark from the number after it.
                glued = at == past;
                if (glued) {
                    break;
                }
                if (past != UNENDED) {
                    note(size, digits, colour);
                    folded = past;
                    size = 0;
                    digits = 0;
                    colour = Colour.PLAIN;
                    past = UNENDED;
                }
                size = 10 * size + letter - '0';
                digits++;
            } else {
                if (past == UNENDED) {
                    colour = coloured ? colourAt(letters, at, limit) : Colour.PLAIN;
                    past = colour == Colour.PLAIN ? at : at + 1;
                }
                if (at >= past && (signed || !isSeparator(letter))) {
                    if (signed || !isJoint(letters, past, limit)) {
                        break;
                    }
                    at = past + joint.length - 1;
                }
            }
        }
        past = past == UNENDED ? limit : past;
        if (digits >= LONG_NUMBER && !glued) {
            note(size, digits, colour);
            folded = past;
        }
        if (folded > start) {
            starts[runs] = start - line.start();
            ends[runs] = folded - line.start();
            firsts[++runs] = numbers.count();
        }
        return past;
    }

    private void note(int size, int digits, Colour colour) {
        numbers.add(digits > MAX_DIGITS ? -1 : size, colour);
    }

    private static Colour colourAt(char[] letters, int at, int limit) {
        return Tokeniser.colourOf(letters[at], at + 1 < limit ? letters[at + 1] : ' ');
    }

    private boolean isJoint(char[] letters, int at, int limit) {
        int end = at + joint.length;
        boolean fits = end > at && end < limit && isDigit(letters[end]);
        for (int i = 0; fits && i < joint.length; i++) {
            fits = letters[at + i] == joint[i];
        }
        return fits;
    }

    private static boolean isSeparator(char mark) {
        return mark == ',' || mark == ' ' || mark == '\t' || mark == '\'' || mark == '"' || mark == '、';
    }

    private static boolean isDigit(char mark) {
        return mark >= '0' && mark <= '9';
    }

    /** The same for all lines that have the same {@link #text}, and quicker to make. */
    Outline outline() {
        return outline;
    }

    /** @param line the one that was folded */
    String text(String line) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < runs; i++) {
            text.append(line, copied, starts[i]).append(FIRST_MARK + i);
            copied = ends[i];
        }
        return text.append(line, copied, line.length()).toString();
    }

    /** Adds the trays that a stack which was found in the text has in the line. */
    void unfold(Stack stack, Trays into) {
        for (int i = 0; i < stack.trays().size(); i++) {
            Tray tray = stack.trays().get(i);
            int run = runOf(tray);
            if (run >= 0) {
                into.addAll(numbers, firsts[run], firsts[run + 1]);
            } else {
                into.add(tray.size(), tray.colour());
            }
        }
    }

    /** How many trays {@link #unfold} would add. */
    int height(Stack stack) {
        int height = 0;
        for (int i = 0; i < stack.trays().size(); i++) {
            int run = runOf(stack.trays().get(i));
            height += run >= 0 ? firsts[run + 1] - firsts[run] : 1;
        }
        return height;
    }

    /** The run that a tray in the text is the mark of, or less than 0. */
    private int runOf(Tray tray) {
        int run = tray.size() - FIRST_MARK;
        return run < runs ? run : -1;
    }

    /** Where a place in the text is in the line. */
    int placeInLine(int at) {
        int place = at;
        for (int i = 0; i < runs && starts[i] < place; i++) {
            place += ends[i] - starts[i] - MARK_LENGTH;
        }
        return Math.max(0, place);
    }
}
