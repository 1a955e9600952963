package hanoi.support;

import java.util.Arrays;
import java.util.function.Function;

/** Reads an option whose value is one of a few names. */
public final class Choices {
    private Choices() {}

    /** In any letter case. Otherwise the refusal at {@code key} is given what was typed and the names on offer. */
    public static <T> T among(T[] choices, Function<T, String> name, String typed, String key) {
        return Arrays.stream(choices)
                .filter(choice -> name.apply(choice).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        key, typed, Arrays.stream(choices).map(name).toList()));
    }
}
