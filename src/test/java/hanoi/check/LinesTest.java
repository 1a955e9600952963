package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
    private static final List<String> ENDS = List.of("\n", "\r\n", "\r");

    /** Letters that stay, change, grow, shrink or join the one before. */
    private static final List<String> LETTERS = List.of(
            "A", "e", " ", "\t", "盘", "：", "３", "\u3000", "→", "й", "№", "…", "\u0301", "ｶ", "ﾞ", "\u1100", "\u1161",
            "가", "\u11A8", "𝐀", "😀", "\0", "\uFFFF");

    private static List<Piece> pieces(String text) throws IOException {
        try (Lines lines = new Lines(new StringReader(text))) {
            return lines.next(Integer.MAX_VALUE, Integer.MAX_VALUE);
        }
    }

    @Property(tries = 8, seed = "5")
    void aTextOfManyBlocksComesBackLineForLineInItsNormalForm(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> lines = Stream.generate(() -> random.ints(1 + random.nextInt(4), 0, LETTERS.size())
                        .mapToObj(LETTERS::get)
                        .collect(Collectors.joining()))
                .limit(100_000)
                .toList();

        List<Piece> pieces = pieces(
                lines.stream().map(line -> line + ENDS.get(random.nextInt(3))).collect(Collectors.joining()));

        assertThat(pieces.stream().map(Piece::text).toList())
                .isEqualTo(lines.stream()
                        .map(line -> Normalizer.normalize(line, Normalizer.Form.NFKC))
                        .toList());
        assertThat(pieces.get(pieces.size() - 1).number()).isEqualTo(lines.size());
    }

    @ParameterizedTest
    @ValueSource(ints = {(1 << 17) - 2, (1 << 17) - 1, 1 << 17, 1 << 18})
    void aLongLineComesInPiecesWhereverItEnds(int length) throws IOException {
        String line = "A C ".repeat(length).substring(0, length);

        for (String end : List.of("", "\r\n")) {
            List<Piece> pieces = pieces(line + end);

            assertThat(pieces.stream().map(Piece::text).collect(Collectors.joining()))
                    .isEqualTo(line);
            assertThat(pieces).allMatch(piece -> piece.number() == 1);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "^[1;32mA^[0m to ^[38;5;208mC^[m | A to C",
                "^[?25l^[2 qA^(B to C^[K | A to C",
                "^]0;title~A to ^]8;;file^\\C | A to C",
                "A to C^[3 | A to C^[3",
                "^]no end A^ to C^ | ^]no end A^ to C^"
            })
    void terminalCommandsGoUnlessTheyAreCutShort(String printed, String plain) throws IOException {
        assertThat(pieces(printed.replace('^', '\033').replace('~', '\007')))
                .map(Piece::text)
                .containsExactly(plain.replace('^', '\033'));
    }
}
