package hanoi.program.run;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * A JSON array of texts, whole numbers, nulls and further arrays. Asking it for something that it does not hold throws
 * {@link IllegalArgumentException}.
 */
record Fields(List<Object> values) {
    /** Reads the array whose opening bracket {@code parser} has just read. */
    static Fields read(JsonParser parser) throws IOException {
        List<Object> values = new ArrayList<>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            values.add(
                    switch (token) {
                        case START_ARRAY -> read(parser);
                        case VALUE_STRING -> parser.getText();
                        case VALUE_NUMBER_INT -> parser.getIntValue();
                        case VALUE_NULL -> token;
                        default -> throw new IllegalArgumentException("Unexpected " + token);
                    });
        }
        return new Fields(values);
    }

    String text(int index) {
        return get(index, String.class);
    }

    int number(int index) {
        return get(index, Integer.class);
    }

    Fields array(int index) {
        return get(index, Fields.class);
    }

    Optional<String> optionalText(int index) {
        return isNull(index) ? Optional.empty() : Optional.of(text(index));
    }

    OptionalInt optionalNumber(int index) {
        return isNull(index) ? OptionalInt.empty() : OptionalInt.of(number(index));
    }

    /** Every value, as {@code reader} reads it: {@code all(Fields::text)}. */
    <T> List<T> all(BiFunction<Fields, Integer, T> reader) {
        return IntStream.range(0, values.size())
                .mapToObj(index -> reader.apply(this, index))
                .toList();
    }

    private boolean isNull(int index) {
        return get(index, Object.class) instanceof JsonToken;
    }

    private <T> T get(int index, Class<T> type) {
        if (index >= values.size() || !type.isInstance(values.get(index))) {
            throw new IllegalArgumentException("Field " + index + " is not a " + type.getSimpleName());
        }
        return type.cast(values.get(index));
    }
}
