package hanoi.model;

import hanoi.support.Choices;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;

/** A peg, numbered from 0 at the left and shown as a capital letter. */
public record Peg(int index) {
    public static final Peg A = new Peg(0);
    public static final Peg B = new Peg(1);
    public static final Peg C = new Peg(2);
    public static final Peg D = new Peg(3);

    /** The peg called {@code letter}, which is a capital. */
    public static Peg named(char letter) {
        return new Peg(letter - 'A');
    }

    /** Reads the letter of a peg on which a tower that starts on A may end, in a puzzle of {@code pegs} pegs. */
    public static Peg parseTarget(String letter, int pegs) {
        Peg[] others = firstPegs(pegs).subList(1, pegs).toArray(Peg[]::new);
        return Choices.parse(
                others,
                Peg::toString,
                Normalizer.normalize(letter, Normalizer.Form.NFKC).strip(),
                "error.target");
    }

    /** The first {@code count} pegs, left to right. */
    public static List<Peg> firstPegs(int count) {
        return IntStream.range(0, count).mapToObj(Peg::new).toList();
    }

    @Override
    public String toString() {
        return String.valueOf((char) ('A' + index));
    }
}
