package hanoi.check.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LineReaderTest {
    private static final List<String> ENDS = List.of("\n", "\r\n", "\r");

    /** Letters that stay, change, grow, shrink or join the one before. */
    private static final List<String> LETTERS = List.of(
            "A", "e", " ", "\t", "盘", "：", "３", "\u3000", "→", "й", "№", "…", "\u0301", "ｶ", "ﾞ", "\u1100", "\u1161",
            "가", "\u11A8", "𝐀", "😀", "\0", "\uFFFF");

    private static List<InputLine> parts(String text) throws IOException {
        LineReader reader = new LineReader(new StringReader(text));
        List<InputLine> parts = new ArrayList<>();
        while (reader.hasNext()) {
            parts.add(reader.next());
        }
        return parts;
    }

    @Property(tries = 8, seed = "5")
    void aTextOfManyBlocksComesBackLineForLineInItsNormalForm(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> lines = Stream.generate(() -> random.ints(1 + random.nextInt(4), 0, LETTERS.size())
                        .mapToObj(LETTERS::get)
                        .collect(Collectors.joining()))
                .limit(100_000)
                .toList();

        List<InputLine> parts = parts(
                lines.stream().map(line -> line + ENDS.get(random.nextInt(3))).collect(Collectors.joining()));

        assertThat(parts.stream().map(InputLine::text).toList())
                .isEqualTo(lines.stream()
                        .map(line -> Normalizer.normalize(line, Normalizer.Form.NFKC))
                        .toList());
        assertThat(parts.get(parts.size() - 1).number()).isEqualTo(lines.size());
    }

    @ParameterizedTest
    @ValueSource(ints = {(1 << 17) - 2, (1 << 17) - 1, 1 << 17, 1 << 18})
    void aLongLineComesInPartsWhereverItEnds(int length) throws IOException {
        String line = "A C ".repeat(length).substring(0, length);

        for (String end : List.of("", "\r\n")) {
            List<InputLine> parts = parts(line + end);

            assertThat(parts.stream().map(InputLine::text).collect(Collectors.joining()))
                    .isEqualTo(line);
            assertThat(parts).allMatch(part -> part.number() == 1);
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
        assertThat(parts(printed.replace('^', '\033').replace('~', '\007')))
                .map(InputLine::text)
                .containsExactly(plain.replace('^', '\033'));
    }
}
