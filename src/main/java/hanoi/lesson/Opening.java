package hanoi.lesson;

import hanoi.solver.Setup;
import java.math.BigInteger;
import java.util.Optional;

/**
 * What the command line asks the window to open with. Choices left empty come from the user's preferences.
 *
 * @param at the moves already made
 * @param language a language's code
 */
public record Opening(Setup setup, BigInteger at, boolean present, Optional<Boolean> dark, Optional<String> language) {
    public static Opening of(Setup setup) {
        return new Opening(setup, BigInteger.ZERO, false, Optional.empty(), Optional.empty());
    }
}
