package hanoi.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What is left of a line without the numbers that make it unique: the key under which {@link Memory} keeps its meaning.
 * One outline is written over for each line, so that looking a line up makes no new object.
 */
final class Outline {
    private char[] letters = new char[0];
    private int length;
    private int hash;

    /** Room for so many letters. Write them there, and then {@link #close} it. */
    char[] open(int most) {
        if (letters.length < most) {
            letters = new char[2 * most];
        }
        return letters;
    }

    void close(int written) {
        int sum = 0;
        for (int i = 0; i < written; i++) {
            sum = 31 * sum + letters[i];
        }
        length = written;
        hash = sum;
    }

    int length() {
        return length;
    }

    Outline copy() {
        Outline copy = new Outline();
        copy.letters = Arrays.copyOf(letters, length);
        copy.length = length;
        copy.hash = hash;
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline outline
                && Arrays.equals(letters, 0, length, outline.letters, 0, outline.length);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
