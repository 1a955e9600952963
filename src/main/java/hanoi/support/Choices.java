package hanoi.support;

import java.util.Arrays;
import java.util.function.Function;

/** Reads an option whose value is one of a few names. */
public final class Choices {
    private Choices() {}

    /**
     * Finds the choice whose name is {@code typed}, ignoring case.
     *
     * @param key the error message to use, which is filled with the typed text and the list of valid names
     * @throws BadInputException if no choice has that name
     */
    public static <T> T parse(T[] choices, Function<T, String> name, String typed, String key) {
        return Arrays.stream(choices)
                .filter(choice -> name.apply(choice).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        key, typed, Arrays.stream(choices).map(name).toList()));
    }
}
