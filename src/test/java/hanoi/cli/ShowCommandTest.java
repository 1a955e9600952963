package hanoi.cli;

import static hanoi.cli.Outcome.printed;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowCommandTest {
    @Test
    void drawsTheTowersUnderTheLastMove() {
        assertThat(printed("--at 1 show")).isEqualTo("""
                Classic, 3 disks, after move 1 of 7
                Move disk 1 from A to C

                    |          |          |
                    |          |          |
                 [==2==]       |          |
                [===3===]      |        [=1=]
                -------------------------------
                    A          B          C
                """);
    }

    @Test
    void coloursHaveALetterAFillAndAKey() {
        assertThat(printed("show --puzzle two-colour -n 2 --at end"))
                .contains("[..1y.]  [##1b#]", "b = blue, y = yellow");
    }

    @ParameterizedTest
    @CsvSource({
        "classic, 1, 0",
        "classic, 64, 3^39",
        "adjacent, 100, 7^50",
        "three-colour, 192, 3^41",
        "three-colour, 300, end"
    })
    void everyDiskIsDrawnOnceWithinEightyColumns(String puzzle, int disks, String at) {
        String text = printed("show --puzzle " + puzzle + " -n " + disks + " --at " + at);

        List<String> drawn = Pattern.compile("(\\d+)([byr]*)[=#.+]+]")
                .matcher(text)
                .results()
                .flatMap(bar -> Arrays.stream(bar.group(2).split("")).map(letter -> bar.group(1) + letter))
                .toList();
        assertThat(drawn).hasSize(disks).doesNotHaveDuplicates();
        assertThat(text.lines().skip(1)).allMatch(line -> line.length() <= 80);
    }

    @Test
    void jsonHoldsThePositionAndTheCallsThatMadeTheMove() {
        assertThat(printed("show --json --at 2 --lang zh")).startsWith("""
                {"after":"2","total":"7","position":"3/2/1","stack":[\
                {"call":"hanoi(3, A → C via B)","first":"1","last":"7",\
                "arguments":{"n":"3","src":"A","via":"B","dst":"C"}},\
                {"call":"hanoi(2, A → B via C)","first":"1","last":"3",\
                "arguments":{"n":"2","src":"A","via":"C","dst":"B"}}],"stage":{""");
        assertThat(printed("show --json")).endsWith("\"position\":\"3 2 1/-/-\",\"stack\":[],\"stage\":null}\n");
    }

    @Test
    void jsonNamesTheStageAndWritesArgumentsInTheNotation() {
        assertThat(printed("show --json --puzzle two-colour -n 8 --at 15 --lang zh"))
                .endsWith("""
                "stage":{"title":"Settle size 4","step":"Pair to B","first":"1","last":"31"}}
                """);
        assertThat(printed("show --json --at 4 --pegs x,y,z --order source,target,spare --params a,b,c"))
                .contains("""
                "call":"hanoi(3, A → C via B)","first":"1","last":"7","arguments":{"n":"3","a":"x","b":"z","c":"y"}""");
    }
}
