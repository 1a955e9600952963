package hanoi.solver;

import hanoi.solver.listing.Notation;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.provider.Arguments;

/** Every algorithm in the catalogue, to every target, so that a new puzzle or solver is tested without being named. */
public final class Setups {
    public static final Notation BASE_ZERO = Notation.DEFAULT.with(Notation.Setting.BASE, "0");

    private Setups() {}

    public static Stream<Named<Setup>> at(int... sizes) {
        return Catalogue.types().stream()
                .filter(type -> type.solvers().get(0) instanceof Algorithm)
                .flatMap(type -> Arrays.stream(sizes).mapToObj(n -> Setup.of(type, n)))
                .flatMap(Setups::toEveryTarget)
                .flatMap(setup -> setup.type().solvers().stream().map(setup::with))
                .map(setup -> Named.of(
                        "%s%s, %s, %s sizes"
                                .formatted(
                                        setup.puzzle().name(),
                                        setup.target().map(peg -> " to " + peg).orElse(""),
                                        setup.solver().name(),
                                        setup.puzzle().sizes()),
                        setup));
    }

    /** Each setup with the default notation, and again with base 0 if that changes its calls. */
    public static Stream<Arguments> withEachBase(int... sizes) {
        return at(sizes).flatMap(named -> {
            Setup setup = named.getPayload();
            boolean differs =
                    !setup.timeline(BASE_ZERO).root().equals(setup.timeline().root());
            return (differs ? Stream.of(Notation.DEFAULT, BASE_ZERO) : Stream.of(Notation.DEFAULT))
                    .map(notation -> Arguments.of(named, Named.of("base " + notation.base(), notation)));
        });
    }

    private static Stream<Setup> toEveryTarget(Setup setup) {
        return setup.type().targets().isEmpty()
                ? Stream.of(setup)
                : setup.type().targets().stream().map(peg -> setup.withTarget(Optional.of(peg)));
    }
}
