package hanoi.options;

import hanoi.model.PegNames;
import hanoi.solver.Setup;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --pegs}, which names the pegs both in what Hanoi shows and in what it checks. */
public final class PegOption {
    @Option(names = "--pegs", paramLabel = "x,y,z")
    private @Nullable String pegs;

    /** The names, if any were given. There must be one for each peg of {@code setup}. */
    public Optional<PegNames> namesFor(Setup setup) {
        return text().map(text -> PegNames.parse(text, setup.puzzle().rules().pegs()));
    }

    Optional<String> text() {
        return Optional.ofNullable(pegs);
    }
}
