package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.solver.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SeenLinesTest {
    private static final List<String> BITS =
            List.of("0", "1", "2", "3", "12", "100", "250", "2000", ",", ",", " ", "-", ">");
    private static final List<List<String>> PEGS =
            List.of(List.of("a", "b", "c"), List.of("1", "2", "3"), List.of("100", "250", "300"));

    @Test
    void numberedMovesAreStudiedOnceForEachLengthOfNumber() {
        List<String> studied = new ArrayList<>();
        SeenLines<Boolean> seen = new SeenLines<>(piece -> studied.add(piece.text()), Tokeniser.plain(), PEGS.get(0));

        for (String step :
                List.of("99", "100", "101", "999", "1000", "1001", "1,002", "2,003", "10004", "0000001", "0000002")) {
            seen.of(new Piece(1, step + ": A to C", false));
        }

        assertThat(studied)
                .map(line -> line.replace(": A to C", ""))
                .containsExactly("99", "100", "101", "1000", "1,002", "10004", "0000001", "0000002");
    }

    @Property(tries = 60, seed = "5")
    void aRememberedLineSaysWhatTheLineItselfWould(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pegs = PEGS.get(random.nextInt(PEGS.size()));
        Tokeniser tokeniser = new Tokeniser(
                random.nextBoolean() ? pegs : List.of(),
                false,
                List.of(Tokeniser.Grain.values()).get(random.nextInt(3)));
        SeenLines<Line> seen = new SeenLines<>(tokeniser::line, tokeniser, pegs);

        for (int i = 0; i < 2000; i++) {
            String text = random.ints(random.nextInt(6), 0, BITS.size())
                    .mapToObj(BITS::get)
                    .collect(Collectors.joining());
            Piece piece = new Piece(1, text, random.nextBoolean());

            assertThat(gist(seen.of(piece), pegs)).as(text).isEqualTo(gist(tokeniser.line(piece), pegs));
        }
    }

    /** All that a scribe takes from the tokens. */
    private static List<String> gist(Line line, List<String> pegs) {
        return line.each(token -> token.symbol() + " at " + token.at() + " after " + token.gap() + ": peg "
                + pegs.indexOf(token.key()) + ", disk " + Math.min(token.number(), Catalogue.MAX_SIZES + 1));
    }
}
