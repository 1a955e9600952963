package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a student's recursion with one mistake in it, and expects the report to name that mistake. */
class SlipsTest {
    private record Student(String slip, int base, String format, StringBuilder output) {
        void hanoi(int n, char from, char via, char to) {
            if (n == 0) {
                return;
            }
            if (n == base) {
                if (!slip.equals("prints nothing")) {
                    output.append(format.formatted(n, from, to));
                }
                if (!slip.equals("does not return")) {
                    return;
                }
            }
            String move = format.formatted(
                    n,
                    slip.equals("in place of the source") ? via : from,
                    slip.equals("in place of the target") ? via : to);
            boolean early = slip.equals("before the first");
            output.append(early ? move : "");
            hanoi(n - 1, from, to, via);
            boolean late = slip.equals("after both");
            output.append(early || late ? "" : move);
            if (!slip.equals("no second")) {
                hanoi(n - 1, via, from, to);
            }
            output.append(late ? move : "");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "prints nothing, 1",
        "does not return, 1",
        "before the first, 0",
        "before the first, 1",
        "after both, 0",
        "after both, 1",
        "no second, 0",
        "no second, 1",
        "in place of the source, 0",
        "in place of the source, 1",
        "in place of the target, 0",
        "in place of the target, 1"
    })
    void aSlipIsNamedOnlyForTheMovesThatItPrints(String slip, int base) {
        SoftAssertions.assertSoftly(softly -> {
            for (String format : List.of("Move disk %d from %s to %s\n", "%2$s -> %3$s\n")) {
                for (int disks = 3; disks <= 5; disks++) {
                    Student student = new Student(slip, base, format, new StringBuilder());
                    student.hanoi(disks, 'A', 'B', 'C');
                    String text = student.output().toString();
                    for (String options : List.of("--disks " + disks, "--target any --disks " + disks, "")) {
                        // Without numbers or a count, a silent base case is a right solution for one disk fewer.
                        if (!options.isEmpty() || format.contains("disk") || !slip.equals("prints nothing")) {
                            softly.assertThat(Checks.explained(Checks.check(text, options)))
                                    .as(options + text)
                                    .contains(slip);
                        }
                    }
                    softly.assertThat(Checks.explained(
                                    Checks.check(text + format.formatted(1, 'C', 'B'), "--disks " + disks)))
                            .doesNotContain(slip);
                }
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"Move disk %d from %s to %s\n", "%2$s -> %3$s\n"})
    void aRecursionThatNeverStopsIsNamed(String format) {
        String crash = "RecursionError: maximum recursion depth exceeded\n";
        String descent = IntStream.range(0, 900)
                .mapToObj(depth -> format.formatted(3 - depth, 'A', depth % 2 == 0 ? 'C' : 'B'))
                .collect(Collectors.joining());

        assertThat(Checks.explained(Checks.check(descent + crash, "--disks 3"))).contains("no base case");
        assertThat(Checks.explained(Checks.check(descent, "--disks 3"))).contains("no base case");
        assertThat(Checks.explained(Checks.check(format.formatted(1, 'A', 'B') + crash, "--disks 4")))
                .contains("does not return");
        assertThat(Checks.explained(Checks.check(format.formatted(1, 'A', 'B') + crash, "")))
                .contains("does not return")
                .doesNotContain("sound");
        assertThat(Checks.explained(Checks.check(
                        format.formatted(1, 'A', 'B')
                                + "Traceback (most recent call last):\nNameError: name 'scr' is not defined\n",
                        "--disks 4")))
                .doesNotContain("does not return");
    }
}
