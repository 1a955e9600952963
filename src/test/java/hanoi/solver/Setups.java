package hanoi.solver;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** Every algorithm in the catalogue, so that a new puzzle or solver is tested without being named. */
public final class Setups {
    private Setups() {}

    public static Stream<Named<Setup>> at(int... sizes) {
        return Catalogue.variants().stream()
                .filter(variant -> variant.solvers().get(0) instanceof Algorithm)
                .flatMap(variant -> Arrays.stream(sizes).mapToObj(n -> Setup.of(variant, n)))
                .flatMap(setup -> setup.variant().solvers().stream().map(setup::with))
                .map(setup -> Named.of(
                        "%s, %s, %s sizes"
                                .formatted(
                                        setup.puzzle().name(),
                                        setup.solver().name(),
                                        setup.puzzle().sizes()),
                        setup));
    }
}
