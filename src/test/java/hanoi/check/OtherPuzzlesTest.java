package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.PegNames;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One-way pegs, four pegs and other targets. */
class OtherPuzzlesTest {
    private static final String TO_B = "A -> C\nA -> B\nC -> B\n";

    private static String printed(String puzzle, int disks, String pegs, String form) {
        Timeline solution = Setup.of(Catalogue.named(puzzle), disks).timeline();
        List<String> names = List.of(pegs.split(","));
        StringBuilder text = new StringBuilder();
        for (int made = 1; made <= solution.length().intValue(); made++) {
            Moment moment = solution.at(BigInteger.valueOf(made));
            TrayMove step = moment.trayMove().orElseThrow();
            text.append(form.replace("\\n", "\n")
                    .replace("{move}", String.valueOf(made))
                    .replace("{disk}", step.tray().toString())
                    .replace("{from}", names.get(step.move().from().index()))
                    .replace("{to}", names.get(step.move().to().index()))
                    .replace("{lists}", new PegNames(names).describe(moment.position()))
                    .replace(
                            "{lines}",
                            new PegNames(names).describe(moment.position()).replace(' ', '\n'))
                    .replace(
                            "{labels}",
                            new PegNames(names).describe(moment.position()).replaceAll("[\\[\\],]", " "))
                    .replace("{bars}", moment.position().toString().replace("/", " | "))
                    .replace("{drawing}", drawing(moment.position(), disks)));
        }
        return text.toString();
    }

    private static String drawing(Position position, int disks) {
        StringBuilder rows = new StringBuilder();
        for (int level = disks - 1; level >= 0; level--) {
            for (Tower tower : position.towers()) {
                rows.append(' ').append(level < tower.height() ? tower.trays().get(level) : "|");
            }
            rows.append('\n');
        }
        return rows.toString();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "A,B,C,D # Move disk {disk} from {from} to {to}\\n",
                "A,B,C,D # {from}{to}\\n",
                "A,B,C,D # {from}->{to};",
                "A,B,C,D # from{from}to{to}\\n",
                "x,y,z,w # {move}. {from} --> {to}\\n",
                "1,2,3,4 # {from} {to}\\n",
                "1,2,3,4 # {from}{to}\\n",
                "0,1,2,3 # disk {disk}: {from} -> {to}\\n",
                "1,2,3,4 # (disk {disk}, {from}, {to})\\n",
                "甲,乙,丙,丁 # 第{move}步：把{disk}号盘从{from}移到{to}\\n",
                "A,B,C,D # {from} -> {to} {lists}\\n",
                "A,B,C,D # {lists}\\n",
                "甲,乙,丙,丁 # {lines}\\n\\n",
                "A,B,C,D # {labels}\\n",
                "A,B,C,D # {bars}\\n",
                "A,B,C,D # {drawing}\\n"
            })
    void everyFormIsRead(String pegs, String form) {
        for (int disks = 3; disks <= 6; disks++) {
            for (String puzzle : List.of("cyclic", "four-peg")) {
                String names = puzzle.equals("cyclic") ? pegs.substring(0, pegs.lastIndexOf(',')) : pegs;
                Report report = Checks.check(printed(puzzle, disks, names, form), "--puzzle " + puzzle);
                assertThat(report.verdict()).as(() -> Checks.explained(report)).isEqualTo(Verdict.SHORTEST);
                assertThat(report.setup().puzzle().disks()).isEqualTo(disks);
            }
        }
    }

    @Test
    void fourPegsMayHaveWordsForNames() {
        String form = "Move disk {disk} from {from} to {to}\n";
        assertThat(Checks.summary(Checks.check(printed("four-peg", 5, "src,aux1,aux2,dst", form), "--puzzle four-peg")))
                .isEqualTo("shortest 13");
        String cities = printed("four-peg", 5, "Paris,Rome,Oslo,Bern", form);
        assertThat(Checks.explained(Checks.check(cities, "--puzzle four-peg"))).contains("--pegs");
        assertThat(Checks.summary(Checks.check(cities, "--puzzle four-peg --pegs Paris,Rome,Oslo,Bern")))
                .isEqualTo("shortest 13");
    }

    @Test
    void fourPegsAreJudgedPastTheReachOfSearch() {
        String moves = printed("four-peg", 64, "A,B,C,D", "{from} -> {to}\n");
        assertThat(Checks.summary(Checks.check(moves, "--puzzle four-peg"))).isEqualTo("shortest 18433");
        assertThat(Checks.explained(Checks.check(moves + "D -> A\nA -> D\n", "--puzzle four-peg")))
                .contains("where 18,433 would do", "10 disks");
        assertThat(Checks.explained(Checks.check("A -> B\n", "--puzzle four-peg --disks 64")))
                .contains("short of the goal", "10 disks");
    }

    @Test
    void aMoveAgainstTheArrowsIsRefused() {
        assertThat(Checks.explained(Checks.check(TO_B, "--puzzle cyclic")))
                .contains("one-way, and from A a disk can go only to B");
    }

    @ParameterizedTest
    @CsvSource({
        "--target B, '', shortest 3",
        "--target B --disks 2, '', shortest 3",
        "'', '', wrong-peg 3",
        "'', --disks 2 --target B, shortest 3",
        "--target B, --disks 2, shortest 3",
        "--target C, --disks 2 --target B, wrong-peg 3",
        "--disks 2, --disks 2 --target B, wrong-peg 3"
    })
    void theTargetIsTheTeachersOrElseTheTexts(String options, String header, String expected) {
        String text = (header.isEmpty() ? "" : "# hanoi " + header + "\n") + TO_B;
        assertThat(Checks.summary(Checks.check(text, options))).isEqualTo(expected);
    }

    @Test
    void causesAllowForTheTarget() {
        assertThat(Checks.explained(Checks.check(TO_B, "--target B --disks 3"))).contains("one disk too few");
        assertThat(Checks.explained(Checks.check("B -> C\nB -> A\nC -> A\n", "--target B")))
                .contains("sound solution from B to A, but the task is from A to B");
    }
}
