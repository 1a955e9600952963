package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Peg;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Several attempts in one text. */
class AttemptsTest {
    private static final List<String> MOVES = List.of(
            "Move disk {disk} from {from} to {to}\n",
            "{from} -> {to}\n",
            "{move}. {from} to {to}\n",
            "{from} {to}\n",
            "{from} -> {to}\n[{A}] [{B}] [{C}]\n",
            "disk {disk}: {from} -> {to}\nA: [{A}]\nB: [{B}]\nC: [{C}]\n");

    private static String attempts(String heading, String move, String sizes) {
        return Arrays.stream(sizes.split(" "))
                .map(size -> heading.replace("#", size) + "\n"
                        + new Program(Map.of("move", move))
                                .output(Integer.parseInt(size), Peg.C, (number, text) -> text))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @ValueSource(strings = {"n = #", "\n=== # disks ===", "Testing hanoi(#)", "Moving # disks from A to C:", "#个盘子："})
    void rightAttemptsPassInAnyOrder(String heading) {
        SoftAssertions.assertSoftly(softly -> {
            for (String move : MOVES) {
                for (String sizes : List.of("1 2 3", "3 2 1", "3 3", "2 1 4 3", "3 1")) {
                    Report report = Checks.check(attempts(heading, move, sizes), "--disks 3");
                    softly.assertThat(Checks.summary(report) + " " + Checks.explained(report))
                            .as(move + sizes)
                            .startsWith("shortest 7 The text has " + (sizes.length() + 1) / 2 + " runs");
                }
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        AC . AB AC BC                           | ''           | shortest 3       | 2 runs
        1 AC 2 AB AC BC                         | --disks 3    | unfinished 0     | none for 3 disks
        1 AC 2 AB AB BC 3 AC AB CB AC BA BC AC  | --disks 3    | illegal 1 line 5 | 3 runs. Run 2, from line 4
        2 AB AC 3 AC AB CB AC BA BC AC          | --disks 3    | unfinished 2     | Run 1, from line 2
        1 AC 2 AC AC AC 3 AC AC AC AC AC AC AC  | ''           | illegal 1 line 5 | not swapped
        2 AC 3 AB AC BC                         | --disks 2    | unfinished 1     | Run 1
        1 AB 2 AC AB CB                         | ''           | wrong-peg 1      | sound solution to B
        1 AB 2 AC AB CB                         | --target B   | shortest 3       | all pass
        1 CA 2 CB CA BA                         | --target any | shortest 3       | all pass
        2 AB AC BC AC                           | --disks 2    | illegal 3 line 5 | moves went on
        2 AB AC BC . AC                         | --disks 2    | illegal 3 line 6 | moves went on
        1 AC 2 AB AC BC . AC                    | --disks 2    | illegal 3 line 8 | Run 2
        AB AC BC . AC . AC                      | --disks 2    | illegal 1 line 7 | Run 2
        AC AB . CB AC . BA BC . BC              | --disks 3    | illegal 6 line 10 | Move 7
        """)
    void theWorstAttemptGivesTheVerdict(String lines, String options, String summary, String reason) {
        String text = lines.replace(' ', '\n')
                .replaceAll("([A-C])([A-C])", "$1 -> $2")
                .replaceAll("\\d", "n = $0")
                .replace(".", "");
        Report report = Checks.check(text, options);

        assertThat(Checks.summary(report) + ": " + Checks.explained(report))
                .startsWith(summary + ":")
                .contains(reason);
    }
}
