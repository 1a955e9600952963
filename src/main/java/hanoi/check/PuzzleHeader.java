package hanoi.check;

import hanoi.solver.PuzzleOptions;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.ShellWords;
import java.util.Optional;
import picocli.CommandLine;

/** Reads a first line that names the puzzle, such as {@code # hanoi --puzzle adjacent --disks 3}. */
final class PuzzleHeader {
    /** Any quote, as in "Bob's", except for the pair round a value with no option in it, which group 1 keeps. */
    private static final String STRAY_QUOTE = "(?<=[ =])(\"(?![^\"]*--\\w)[^\"]*\")(?!\\S)|[\"'“”‘’]";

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
        PuzzleOptions options = new PuzzleOptions();
        CommandLine parser = new CommandLine(options).setAllowOptionsAsOptionParameters(true);
        // Unknown options are passed over, and so is an option given for the second time.
        parser.getCommandSpec().parser().collectErrors(true);
        try {
            parser.parseArgs(optionsIn(line));
            return options.setup();
        } catch (BadInputException e) {
            throw new BadInputException("unread.heading", e.message());
        }
    }

    /** The line's options, each as {@code --name=value}. Other words do not count, and nor does the solver. */
    private static String[] optionsIn(String line) {
        String joined = line.strip().replaceAll(STRAY_QUOTE, "$1").replaceAll("(--\\w+)[ =]+", " $1=");
        return ShellWords.split(joined).stream()
                .filter(word -> word.matches("--(?!solver)\\w+=.*"))
                .toArray(String[]::new);
    }
}
