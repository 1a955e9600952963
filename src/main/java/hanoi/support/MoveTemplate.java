package hanoi.support;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A user's own line for a move, such as {@code "{move}: {from} -> {to}"}. Braces around anything but a word are kept. */
public record MoveTemplate(String text) {
    public static final List<String> FIELDS = List.of("{move}", "{disk}", "{colour}", "{from}", "{to}");

    private static final Pattern FIELD = Pattern.compile("\\{\\p{L}+}");

    /** A word in braces that is not one of the {@link #FIELDS} is {@link BadInputException}, as it is probably a slip. */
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
     * The line with {@code values} in place of their fields, cut at each {@code {move}}. Fields are filled in one pass,
     * so that a peg's name is never taken for a field.
     */
    public List<String> fill(Map<String, String> values) {
        return Arrays.stream(text.split("\\{move}", -1))
                .map(piece ->
                        FIELD.matcher(piece).replaceAll(field -> Matcher.quoteReplacement(values.get(field.group()))))
                .toList();
    }
}
