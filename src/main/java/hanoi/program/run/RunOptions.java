package hanoi.program.run;

import hanoi.check.Assignment;
import java.util.Optional;

/**
 * What a program is given.
 *
 * @param input what it reads; if empty, the number of disks
 * @param arguments its command line, with quotes as in a shell
 * @param python the command that starts Python; if empty, it is looked for
 */
public record RunOptions(Optional<String> input, String arguments, Optional<String> python) {
    public static final RunOptions USUAL = new RunOptions(Optional.empty(), "", Optional.empty());

    private static final int USUAL_DISKS = 3;

    /** What the program reads when it is run for {@code assignment}. */
    public String inputFor(Assignment assignment) {
        return input.orElseGet(() -> Integer.toString(
                assignment.setup().map(setup -> setup.puzzle().disks()).orElse(USUAL_DISKS)));
    }
}
