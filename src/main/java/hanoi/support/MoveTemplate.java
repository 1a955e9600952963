package hanoi.support;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A user's own format for printing a move, such as {@code "{move}: {from} -> {to}"}. Braces around anything other than
 * a word are ordinary text.
 */
public record MoveTemplate(String text) {
    public static final List<String> FIELDS = List.of("{move}", "{disk}", "{colour}", "{from}", "{to}");

    private static final Pattern FIELD = Pattern.compile("\\{\\p{L}+}");

    /**
     * Throws {@link BadInputException} for a word in braces that is not one of the {@link #FIELDS}, as it is probably a
     * typo.
     */
    public MoveTemplate {
        text = text.replace("{color}", "{colour}");
        Matcher fields = FIELD.matcher(text);
        while (fields.find()) {
            if (!FIELDS.contains(fields.group())) {
                throw new BadInputException("error.template", fields.group(), FIELDS);
            }
        }
    }

    /**
     * Replaces the fields by {@code values} and splits the line at each {@code {move}}, where the caller inserts the
     * move number. All fields are replaced in one pass, so that a peg's name is never mistaken for a field.
     */
    public List<String> fill(Map<String, String> values) {
        return Arrays.stream(text.split("\\{move}", -1))
                .map(piece ->
                        FIELD.matcher(piece).replaceAll(field -> Matcher.quoteReplacement(values.get(field.group()))))
                .toList();
    }
}
