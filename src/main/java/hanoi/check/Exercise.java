package hanoi.check;

import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.SetupParser;
import hanoi.support.BadInputException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The puzzle that one text is judged against, as far as it is known before the moves are read.
 *
 * @param fromText whether the text's first line, and not the assignment, gave the setup
 */
record Exercise(PuzzleType type, Optional<Setup> setup, boolean fromText) {
    private static final Pattern HEADING = Pattern.compile("#\\s*hanoi\\s+--.*");

    /** What the assignment says comes first. A heading that cannot be used is {@link BadInputException}. */
    static Exercise of(Assignment assignment, String firstLine) {
        PuzzleType type = assignment
                .setup()
                .map(Setup::type)
                .or(assignment::type)
                .orElse(Catalogue.types().get(0));
        Exercise assigned = new Exercise(type, assignment.setup(), false);
        if (!isNamedBy(firstLine)
                || (assignment.type().isPresent() && assignment.setup().isPresent())) {
            return assigned;
        }
        Setup named;
        try {
            named = new SetupParser(
                            option(firstLine, "puzzle"),
                            option(firstLine, "disks"),
                            option(firstLine, "start"),
                            option(firstLine, "goal"))
                    .setup();
        } catch (BadInputException e) {
            throw new BadInputException("unread.heading", e.message());
        }
        // A text must not make a set task easier by giving itself another start.
        boolean agrees = assignment.type().map(named.type()::equals).orElse(true)
                && assignment
                        .setup()
                        .map(set -> set.isStandard()
                                && named.isStandard()
                                && set.puzzle().disks() == named.puzzle().disks())
                        .orElse(true);
        return agrees ? new Exercise(named.type(), Optional.of(named), true) : assigned;
    }

    static boolean isNamedBy(String line) {
        return HEADING.matcher(line).matches();
    }

    private static @Nullable String option(String line, String name) {
        Matcher value =
                Pattern.compile("--" + name + "[ =]+(?:\"([^\"]*)\"|(\\S+))").matcher(line);
        return !value.find() ? null : value.group(1) != null ? value.group(1) : value.group(2);
    }

    /** The setup, with this many sizes unless it is already known. */
    Setup at(int sizes) {
        return setup.orElseGet(() -> Setup.of(type, Math.max(1, Math.min(sizes, type.maxSizes()))));
    }
}
