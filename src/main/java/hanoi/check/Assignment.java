package hanoi.check;

import hanoi.solver.Setup;
import hanoi.solver.Variant;
import java.util.List;
import java.util.Optional;

/**
 * What students were asked to do, and any help in reading their output.
 *
 * @param variant the puzzle; if empty, the one that the text's {@code # hanoi} line names, or else the default
 * @param setup the disks, start and goal; if empty, from that line, or else inferred from the moves
 * @param pegs what the text calls the pegs, from left to right
 * @param template the form of a move's line, as for {@code solve --template}
 */
public record Assignment(
        Optional<Variant> variant, Optional<Setup> setup, Optional<List<String>> pegs, Optional<String> template) {
    public static final Assignment OPEN =
            new Assignment(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
