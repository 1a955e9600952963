package hanoi.check;

import hanoi.solver.Setup;
import hanoi.solver.SetupParser;
import hanoi.support.BadInputException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a first line that names the puzzle, such as {@code # hanoi --puzzle adjacent --disks 3}. */
final class PuzzleHeader {
    private PuzzleHeader() {}

    /** The puzzle that the line names, or nothing if the assignment overrules it. */
    static Optional<Setup> setupIn(String line, Assignment assignment) {
        // A text must not make a set task easier by giving itself another puzzle or start.
        if (assignment.setup().isPresent()) {
            return Optional.empty();
        }
        Setup named = parse(line);
        if (!assignment.type().map(named.type()::equals).orElse(true)) {
            return Optional.empty();
        }
        // Nor may it choose another goal than the target that was set.
        return assignment.target().isEmpty() && !assignment.anyTarget()
                ? Optional.of(named)
                : Optional.of(named.withTarget(assignment.target()))
                        .filter(setup -> setup.target().isPresent());
    }

    private static Setup parse(String line) {
        try {
            return SetupParser.parse(
                    option(line, "puzzle"),
                    option(line, "disks"),
                    option(line, "start"),
                    option(line, "goal"),
                    option(line, "target"));
        } catch (BadInputException e) {
            throw new BadInputException("unread.heading", e.message());
        }
    }

    private static @Nullable String option(String line, String name) {
        Matcher value =
                Pattern.compile("--" + name + "[ =]+(?:\"([^\"]*)\"|(\\S+))").matcher(line);
        return !value.find() ? null : value.group(1) != null ? value.group(1) : value.group(2);
    }
}
