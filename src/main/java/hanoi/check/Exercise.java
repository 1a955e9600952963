package hanoi.check;

import hanoi.model.BadInput;
import hanoi.solver.Catalogue;
import hanoi.solver.Choice;
import hanoi.solver.Setup;
import hanoi.solver.Variant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The puzzle that one text is judged against, as far as it is known before the moves are read.
 *
 * @param fromText whether the text's first line, and not the assignment, gave the setup
 */
record Exercise(Variant variant, Optional<Setup> setup, boolean fromText) {
    private static final Pattern HEADING = Pattern.compile("#\\s*hanoi\\s+--.*");

    /** What the assignment says comes first. A heading that cannot be used is {@link BadInput}. */
    static Exercise of(Assignment assignment, String firstLine) {
        Variant variant = assignment
                .setup()
                .map(Setup::variant)
                .or(assignment::variant)
                .orElse(Catalogue.variants().get(0));
        Exercise assigned = new Exercise(variant, assignment.setup(), false);
        if (!isNamedBy(firstLine)
                || (assignment.variant().isPresent() && assignment.setup().isPresent())) {
            return assigned;
        }
        Setup named;
        try {
            named = new Choice(
                            option(firstLine, "puzzle"),
                            option(firstLine, "disks"),
                            option(firstLine, "start"),
                            option(firstLine, "goal"))
                    .setup();
        } catch (BadInput e) {
            throw new BadInput("unread.heading", e.phrase());
        }
        // A text must not make a set task easier by giving itself another start.
        boolean agrees = assignment.variant().map(named.variant()::equals).orElse(true)
                && assignment
                        .setup()
                        .map(set -> set.isUsual()
                                && named.isUsual()
                                && set.puzzle().disks() == named.puzzle().disks())
                        .orElse(true);
        return agrees ? new Exercise(named.variant(), Optional.of(named), true) : assigned;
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
        return setup.orElseGet(() -> Setup.of(variant, Math.max(1, Math.min(sizes, variant.mostSizes()))));
    }
}
