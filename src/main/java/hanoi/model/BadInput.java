package hanoi.model;

import java.util.Arrays;

/** What a user typed or supplied cannot be used. The phrase names the cause and, where it can, what would work. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Phrase phrase;

    public BadInput(String key, Object... values) {
        super(key + " " + Arrays.toString(values));
        phrase = Phrase.of(key, values);
    }

    public Phrase phrase() {
        return phrase;
    }
}
