package hanoi.program;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Spoils one line of a right program, and expects that line. A line that may be spoilt ends in a comment that lists its
 * pegs. For all the ways, run with {@code -Dspoilt.count=1000}.
 */
class SpoiltLineTest {
    private static final String MARK = "  # spoil";
    private static final int DISKS = 4;

    private record Spoilt(Path shape, int line, String text, String source) {}

    private enum Outcome {
        STILL_SOUND,
        THAT_LINE,
        NO_LINE,
        WRONG_LINE
    }

    @Test
    void everyShapePassesAndHasItsRoles() throws IOException {
        shapes().parallelStream().forEach(shape -> {
            CheckedProgram checked = Checked.python(Checked.read(shape), Checked.disks(DISKS));
            assertThat(checked.report().verdict()).as("%s", shape).isEqualTo(Verdict.SHORTEST);
            assertThat(checked.isRecursive()).as("%s", shape).isTrue();
            assertThat(checked.roles().jobs().values())
                    .as("%s", shape)
                    .filteredOn(job -> job.disks() == DISKS)
                    .extracting(job -> "" + job.from() + job.to())
                    .containsExactly("AC");
        });
    }

    @Test
    void theSpoiltLineIsBlamed() throws IOException {
        List<Spoilt> all = new ArrayList<>();
        shapes().forEach(shape -> all.addAll(spoil(shape)));
        Collections.shuffle(all, new Random(Long.getLong("spoilt.seed", 1)));
        List<Spoilt> sample = all.subList(0, Math.min(all.size(), Integer.getInteger("spoilt.count", 60)));
        Map<Outcome, List<Spoilt>> outcomes =
                sample.parallelStream().collect(Collectors.groupingBy(SpoiltLineTest::outcomeOf));
        outcomes.forEach((outcome, cases) -> System.out.println(outcome + ": " + cases.size()));
        assertThat(outcomes.get(Outcome.WRONG_LINE)).isNull();
        assertThat(outcomes.getOrDefault(Outcome.NO_LINE, List.of())).hasSizeLessThan(sample.size() / 6);
        assertThat(outcomes.get(Outcome.THAT_LINE)).hasSizeGreaterThan(sample.size() * 4 / 5);
    }

    private static Outcome outcomeOf(Spoilt spoilt) {
        CheckedProgram checked = Checked.python(spoilt.source(), Checked.disks(DISKS));
        if (checked.fault().isPresent()) {
            return checked.fault().get().line().number() == spoilt.line() ? Outcome.THAT_LINE : Outcome.WRONG_LINE;
        }
        return checked.report().verdict().compareTo(Verdict.WRONG_PEG) <= 0 ? Outcome.STILL_SOUND : Outcome.NO_LINE;
    }

    private static List<Path> shapes() throws IOException {
        try (Stream<Path> files = Files.list(Checked.RESOURCES.resolve("shapes"))) {
            return files.sorted().toList();
        }
    }

    private static List<Spoilt> spoil(Path shape) {
        List<String> lines = Checked.read(shape).lines().toList();
        List<Spoilt> all = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String[] parts = lines.get(i).split(MARK, -1);
            if (parts.length > 1) {
                for (String text : parts[1].isEmpty()
                        ? spoilTest(parts[0])
                        : spoilStep(parts[0], List.of(parts[1].strip().split(" ", -1)))) {
                    List<String> changed = new ArrayList<>(lines);
                    changed.set(i, text);
                    all.add(new Spoilt(shape, i + 1, text, String.join("\n", changed) + "\n"));
                }
            }
        }
        return all;
    }

    /** The base case's number, one too low and one too high. */
    private static Set<String> spoilTest(String line) {
        MatchResult number =
                Pattern.compile("\\d").matcher(line).results().findFirst().orElseThrow();
        int value = Integer.parseInt(number.group());
        return new LinkedHashSet<>(
                List.of(replace(line, number, "" + (value - 1)), replace(line, number, "" + (value + 1))));
    }

    /** Another size, one peg in place of another, two pegs swapped, and the size swapped with the next argument. */
    private static Set<String> spoilStep(String line, List<String> pegs) {
        Set<String> ways = new LinkedHashSet<>();
        ways.add(line.replace(" - 1", ""));
        ways.add(line.replace(" - 1", " - 2"));
        ways.add(line.replace(" - 1", " + 1"));
        ways.add(line.replaceFirst("(\\w+ - 1), (\\w+)", "$2, $1"));
        Pattern peg = Pattern.compile("\\b(" + String.join("|", pegs) + ")\\b(?!=)");
        List<MatchResult> places = peg.matcher(line).results().toList();
        for (MatchResult place : places) {
            pegs.forEach(other -> ways.add(replace(line, place, other)));
            for (MatchResult earlier : places.subList(0, places.indexOf(place))) {
                ways.add(replace(replace(line, place, earlier.group()), earlier, place.group()));
            }
        }
        ways.remove(line);
        return ways;
    }

    private static String replace(String line, MatchResult place, String text) {
        return line.substring(0, place.start()) + text + line.substring(place.end());
    }
}
