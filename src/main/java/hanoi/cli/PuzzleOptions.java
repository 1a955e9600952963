package hanoi.cli;

import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.Variant;
import hanoi.text.TypedNumber;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a puzzle and its solver, for the window and every command alike. */
final class PuzzleOptions {
    @Option(names = "--puzzle", paramLabel = "NAME")
    private @Nullable String puzzle;

    @Option(
            names = {"-n", "--disks"},
            paramLabel = "N")
    private @Nullable String disks;

    @Option(names = "--solver", paramLabel = "NAME")
    private @Nullable String solver;

    Setup setup() {
        Variant variant = puzzle == null ? Catalogue.variants().get(0) : Catalogue.named(puzzle);
        Setup setup =
                Setup.of(variant, disks == null ? variant.usualSizes() : variant.sizesOf(TypedNumber.parse(disks)));
        return solver == null ? setup : setup.with(variant.solver(solver));
    }
}
