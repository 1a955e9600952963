package hanoi.check;

import hanoi.solver.Catalogue;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Saves studying the same line again. A million moves are only a few hundred different lines, once the step numbers are
 * set aside: above the largest disk it does not matter which a number is.
 */
final class SeenLines<T> {
    private static final char[] LARGEST_DISK =
            String.valueOf(Catalogue.MAX_SIZES).toCharArray();

    private final Function<Piece, T> study;
    private final boolean levelsNumbers;
    private final boolean levelsThousands;
    private final Memory<T> memory = new Memory<>();
    private final Outline outline = new Outline();

    /** @param pegs their names, which may be numbers that matter after all */
    SeenLines(Function<Piece, T> study, Tokeniser tokeniser, List<String> pegs) {
        this.study = study;
        long digits = pegs.stream()
                .mapToLong(name -> name.chars().filter(Character::isDigit).count())
                .max()
                .orElse(0);
        levelsNumbers = digits < LARGEST_DISK.length && !tokeniser.partsNumbers();
        levelsThousands = digits == 0;
    }

    /** What the study made of this line, or of one that differs only in its large numbers. */
    T of(Piece piece) {
        if (piece.length() > Memory.LONGEST) {
            return study.apply(piece);
        }
        draw(piece);
        T meaning = memory.recall(outline);
        if (meaning == null) {
            meaning = study.apply(piece);
            memory.keep(outline, meaning);
        }
        return meaning;
    }

    private void draw(Piece piece) {
        int length = piece.length();
        char[] letters = outline.open(length + 1);
        System.arraycopy(piece.letters(), piece.start(), letters, 0, length);
        for (int at = 0; at < length; at++) {
            if (letters[at] <= '9' && letters[at] > '0' && levelsNumbers) {
                at = level(letters, at, length) - 1;
            }
        }
        // An arrow at the start of a line means less than one further on.
        letters[length] = piece.continues() ? '+' : '\n';
        outline.close(length + 1);
    }

    /** Writes nines over a number if it is large, and returns its end. As for the tokeniser, "1,000" is one number. */
    private int level(char[] letters, int start, int limit) {
        int end = pastDigits(letters, start, limit);
        boolean groups = levelsThousands && (start == 0 || (letters[start - 1] != ',' && letters[start - 1] != '0'));
        while (groups && end + 4 <= limit && letters[end] == ',' && pastDigits(letters, end + 1, limit) == end + 4) {
            end += 4;
        }
        if (isAboveLargestDisk(letters, start, end)) {
            for (int at = start; at < end; at++) {
                letters[at] = letters[at] == ',' ? ',' : '9';
            }
        }
        return end;
    }

    private static boolean isAboveLargestDisk(char[] letters, int start, int end) {
        int length = LARGEST_DISK.length;
        return end - start == length
                ? Arrays.compare(letters, start, end, LARGEST_DISK, 0, length) > 0
                : end - start > length;
    }

    private static int pastDigits(char[] letters, int start, int limit) {
        int end = start;
        while (end < limit && letters[end] >= '0' && letters[end] <= '9') {
            end++;
        }
        return end;
    }
}
