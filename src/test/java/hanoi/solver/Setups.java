package hanoi.solver;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** Every algorithm in the catalogue, so that a new puzzle or solver is tested without being named. */
public final class Setups {
    private Setups() {}

    public static Stream<Named<Setup>> at(int... sizes) {
        return Catalogue.types().stream()
                .filter(type -> type.solvers().get(0) instanceof Algorithm)
                .flatMap(type -> Arrays.stream(sizes).mapToObj(n -> Setup.of(type, n)))
                .flatMap(setup -> setup.type().solvers().stream().map(setup::with))
                .map(setup -> Named.of(
                        "%s, %s, %s sizes"
                                .formatted(
                                        setup.puzzle().name(),
                                        setup.solver().name(),
                                        setup.puzzle().sizes()),
                        setup));
    }
}
