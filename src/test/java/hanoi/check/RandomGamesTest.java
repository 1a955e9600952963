package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.support.ProgressListener;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomGamesTest {
    private static final List<String> PEGS =
            List.of("A,B,C,D", "x,y,z,w", "1,2,3,4", "0,1,2,3", "left,middle,right", "src,aux,dst", "甲,乙,丙,丁");
    private static final List<String> STEPS = List.of("", "{move}. ", "Step {move}: ", "第{move}步 ", "[{move}] ");
    private static final List<String> DISKS = List.of("", "disk {disk} ", "Scheibe {disk}, ", "圆盘{disk}：");
    private static final List<String> PEG_WORDINGS = List.of(
            "{from} -> {to}",
            "from {from} to {to}",
            "to {to} from {from}",
            "由 {from} 移至 {to}",
            "{from}から{to}へ",
            "с {from} на {to}");
    /** The part in angle brackets is for a fourth peg. */
    private static final List<String> TOWERS = List.of(
            "[%s] [%s] [%s]< [%s]>\n",
            "A:[%s] B:[%s] C:[%s]< D:[%s]>\n",
            "Peg 1: (%s)\nPeg 2: (%s)\nPeg 3: (%s)<\nPeg 4: (%s)>\n\n",
            "A: %s B: %s C: %s< D: %s>\n",
            "1: %s  2: %s  3: %s<  4: %s>\n",
            "甲柱：%s\n乙柱：%s\n丙柱：%s<\n丁柱：%s>\n",
            "%s | %s | %s< | %s>\n");

    private static final List<String> BANNERS = List.of("", "Tower of Hanoi", "=====");
    private static final List<String> ENDS = List.of("\n", "\r\n", "\r");
    private static final List<String> ENCODINGS = List.of(
            "UTF-8",
            "UTF-16",
            "UTF-16LE",
            "x-UTF-16LE-BOM",
            "GBK",
            "Big5",
            "Shift_JIS",
            "windows-1251",
            "IBM866",
            "windows-1252");

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Property(tries = 400, seed = "5")
    void aPrintedGameGetsItsTrueVerdict(@ForAll long seed) {
        Random random = new Random(seed);
        PuzzleType type = any(Catalogue.types(), random);
        Setup setup = Setup.of(type, type.colours() == 1 ? 3 + random.nextInt(2) : 2);
        Puzzle puzzle = setup.puzzle();
        List<Move> moves = game(setup, random);
        String[] pegs = any(
                PEGS.stream()
                        .map(names -> names.split(",", -1))
                        .filter(names -> names.length >= type.rules().pegs())
                        .toList(),
                random);
        String template = any(STEPS, random) + any(DISKS, random) + any(PEG_WORDINGS, random);
        List<String> lines = new ArrayList<>(List.of(any(BANNERS, random)));
        Position position = puzzle.start();
        String expected = null;
        for (Move move : moves) {
            Tower source = position.tower(move.from());
            int made = lines.size() - 1;
            lines.add(template.replace("{move}", String.valueOf(made + 1))
                    .replace(
                            "{disk}",
                            String.valueOf(source.isEmpty() ? 1 : source.top().size()))
                    .replace("{from}", pegs[move.from().index()])
                    .replace("{to}", pegs[move.to().index()]));
            if (expected == null && puzzle.rules().violation(position, move).isPresent()) {
                expected = "illegal " + made + " line " + lines.size();
            }
            position = source.isEmpty() ? position : position.after(move);
        }
        String text = String.join(any(ENDS, random), lines);
        Charset encoding = any(
                ENCODINGS.stream()
                        .map(Charset::forName)
                        .filter(charset -> charset.newEncoder().canEncode(text))
                        .toList(),
                random);

        Assignment assignment = Checks.assignment("--puzzle " + puzzle.name() + " --disks " + puzzle.disks());
        String truth = expected != null ? expected : verdict(setup, position, moves.size()) + " " + moves.size();

        Report told = Checks.check(text.getBytes(encoding), assignment.withEncoding(encoding));
        Report detected = Checks.check(text.getBytes(encoding), assignment);

        assertThat(Checks.summary(told))
                .as(() -> encoding + " " + Checks.explained(told) + "\n" + text)
                .isEqualTo(truth);
        boolean mayAsk = !List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM").contains(encoding.name());
        assertThat(detected)
                .as(() -> encoding + " " + Checks.explained(detected) + "\n" + text)
                .matches(report -> Checks.summary(report).equals(truth) || (mayAsk && Checks.asksForEncoding(report)));
    }

    @Property(tries = 200, seed = "5")
    void aGameShownByItsTowersIsReadMoveForMove(@ForAll long seed) {
        Random random = new Random(seed);
        PuzzleType type = any(Catalogue.types(), random);
        Puzzle puzzle = type.puzzle(any(List.of(3, 5, 12, 100), random));
        String layout = any(TOWERS, random).replaceAll("<([^>]*)>", type.rules().pegs() == 4 ? "$1" : "");
        String separator = any(List.of(" ", ", ", ","), random);
        boolean topFirst = random.nextBoolean();
        String told = any(List.of("", "{from} -> {to}\n", "Step {move}: from {from} to {to}\n"), random);

        List<Move> moves = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        Position position = puzzle.start();
        while (moves.size() < 120) {
            Move move = any(puzzle.rules().legalMoves(position), random);
            moves.add(move);
            position = position.after(move);
            text.append(told.replace("{move}", String.valueOf(moves.size()))
                    .replace("{from}", move.from().toString())
                    .replace("{to}", move.to().toString()));
            text.append(layout.formatted(position.towers().stream()
                    .map(tower -> printed(tower, separator, topFirst))
                    .toArray()));
        }

        Report report = Checks.check(text.toString(), "--puzzle " + puzzle.name() + " --disks " + puzzle.disks());

        assertThat(report.moves().movesAfter(BigInteger.ZERO))
                .toIterable()
                .as(() -> Checks.explained(report) + "\n" + text.substring(0, 600))
                .containsExactlyElementsOf(moves);
    }

    private static String printed(Tower tower, String separator, boolean topFirst) {
        List<String> trays =
                new ArrayList<>(tower.trays().stream().map(Tray::toString).toList());
        if (topFirst) {
            Collections.reverse(trays);
        }
        return String.join(separator, trays);
    }

    /** A few random moves and then the way to the goal, perhaps cut short or with one move changed. */
    private static List<Move> game(Setup setup, Random random) {
        List<Move> moves = new ArrayList<>();
        Position position = setup.puzzle().start();
        for (int i = random.nextInt(4); i > 0; i--) {
            moves.add(any(setup.puzzle().rules().legalMoves(position), random));
            position = position.after(moves.get(moves.size() - 1));
        }
        setup.startingFrom(position).timeline().movesAfter(BigInteger.ZERO).forEachRemaining(moves::add);
        if (random.nextInt(3) == 0) {
            moves.set(
                    random.nextInt(moves.size()),
                    any(Rules.allLinked(position.pegs().size()).links(), random));
        }
        return moves.subList(0, moves.size() - (random.nextInt(3) == 0 ? 1 : 0));
    }

    private static String verdict(Setup setup, Position end, int moves) {
        Puzzle puzzle = setup.puzzle();
        if (end.equals(puzzle.goal())) {
            return moves
                            == setup.startingFrom(puzzle.start())
                                    .timeline()
                                    .length()
                                    .intValue()
                    ? "shortest"
                    : "solved";
        }
        return !end.equals(puzzle.start())
                        && end.towers().containsAll(puzzle.goal().towers())
                ? "wrong-peg"
                : "unfinished";
    }

    @Property(tries = 200, seed = "5")
    void randomBytesAreUnreadable(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = new byte[random.nextInt(400)];
        random.nextBytes(bytes);

        assertThat(Checker.check(new ByteArrayInputStream(bytes), Assignment.OPEN, ProgressListener.NONE)
                        .verdict())
                .as(HexFormat.of().formatHex(bytes))
                .isEqualTo(Verdict.UNREADABLE);
    }

    @Property(tries = 600, seed = "5")
    void aMangledOutputStillGetsAReport(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(
                any(Program.all(), random).output(1 + random.nextInt(3), Peg.C, (move, line) -> line));
        for (int i = random.nextInt(12); i > 0; i--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(
                    at,
                    at + random.nextInt(4),
                    any(
                            List.of(
                                    "",
                                    "\n",
                                    " ",
                                    "[",
                                    "]",
                                    "|",
                                    ":",
                                    "0",
                                    "2",
                                    "-1",
                                    "99999999999",
                                    "A",
                                    "b",
                                    "->",
                                    "红"),
                            random));
        }

        Report report = Checks.check(text.toString(), "--puzzle " + any(List.of("classic", "adjacent"), random));

        assertThat(Checks.explained(report)).isNotBlank();
        assertThat(report.end().equals(report.setup().puzzle().goal())
                        || !report.verdict().passes())
                .isTrue();
    }
}
