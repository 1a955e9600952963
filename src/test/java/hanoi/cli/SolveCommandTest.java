package hanoi.cli;

import static hanoi.cli.Outcome.printed;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
    @Test
    void textNamesTheDiskInEitherLanguage() {
        assertThat(printed("solve -n 2")).isEqualTo("""
                Move disk 1 from A to B
                Move disk 2 from A to C
                Move disk 1 from B to C
                """);
        assertThat(printed("solve -n 1 --lang zh")).isEqualTo("盘 1 由 A 移至 C\n");
        assertThat(printed("solve --puzzle two-colour -n 2 --skip 1")).isEqualTo("Move blue disk 1 from A to C\n");
    }

    @Test
    void towersFollowEachMove() {
        assertThat(printed("solve --format towers --limit 1"))
                .isEqualTo("Move disk 1 from A to C\nA:[3,2] B:[] C:[1]\n");
        assertThat(printed("solve --format towers --puzzle two-colour -n 2 --skip 1 --pegs x,y,z"))
                .endsWith("\nx:[] y:[1y] z:[1b]\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void machineFormatsAreTheSameInEveryLanguage(String language) {
        String plain = "solve -n 1 --lang " + language + " --format";
        String coloured = "solve --puzzle two-colour --limit 1 --lang " + language + " --format";

        assertThat(printed(plain, "pairs")).isEqualTo("A C\n");
        assertThat(printed(plain, "csv")).isEqualTo("move,disk,colour,from,to\n1,1,,A,C\n");
        assertThat(printed(coloured, "CSV")).endsWith("\n1,1,yellow,A,B\n");
        assertThat(printed(plain, "jsonl")).isEqualTo("""
                {"move":"1","disk":1,"colour":null,"from":"A","to":"C"}
                """);
        assertThat(printed(coloured, "jsonl")).contains("\"colour\":\"yellow\"");
    }

    @Test
    void aTemplateFillsItsFieldsAndKeepsEverythingElse() {
        assertThat(printed("solve -n 1 --pegs x，y，z --template", "第 {move}次移动  ：{disk}号圆盘，{from}-->{to}"))
                .isEqualTo("第 1次移动  ：1号圆盘，x-->z\n");
        assertThat(printed("solve -n 1 --template", "{'n': {move}{move}} %s ${to} [{colour}]"))
                .isEqualTo("{'n': 11} %s $C []\n");
        assertThat(printed("solve --puzzle two-colour --limit 1 --lang zh --template {color}"))
                .isEqualTo("黄色\n");
        assertThat(printed("--template count solve -n 1")).isEqualTo("count\n");
    }

    @Test
    void pegNamesStayText() {
        assertThat(printed("solve -n 1 --format csv --pegs =1+1,b,\"c\"")).endsWith("\n1,1,,'=1+1,\"\"\"c\"\"\"\n");
        assertThat(printed("solve -n 1 --format jsonl --pegs 1,b,\"\\"))
                .endsWith("\"from\":\"1\",\"to\":\"\\\"\\\\\"}\n");
        assertThat(printed("solve -n 1 --template {from}{to} --pegs {to},b,$1{move}"))
                .isEqualTo("{to}$1{move}\n");
    }

    @Test
    void anyStretchOfAHugeSolutionCanBeListed() {
        assertThat(printed("solve -n 64 --skip 2^63-1 --limit 1 --format csv"))
                .endsWith("\n9223372036854775808,64,,A,C\n");
        assertThat(printed("solve -n 64 --skip 10^19-1 --limit 2 --template {move}"))
                .isEqualTo("10000000000000000000\n10000000000000000001\n");
        assertThat(printed("solve -n 100 --skip 2^100-3")).hasLineCount(2);
    }

    @Test
    void aLongListIsNumberedWithoutAGap() {
        assertThat(printed("solve -n 13 --template {move}").lines().toList())
                .isEqualTo(IntStream.range(1, 1 << 13).mapToObj(String::valueOf).toList());
    }

    @ParameterizedTest
    @CsvSource({"--limit 0, 0", "--skip end, 0", "--limit 2^70, 7", "--limit all, 7", "--skip 5 --limit end, 2"})
    void theListStopsAtTheLimitOrTheEnd(String options, int moves) {
        assertThat(printed("solve " + options).lines()).hasSize(moves);
    }
}
