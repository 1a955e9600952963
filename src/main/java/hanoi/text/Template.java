package hanoi.text;

import hanoi.model.BadInput;
import hanoi.model.Colour;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A user's own line for a move, such as {@code "{move}: {from} -> {to}"}. Braces around anything but a word are kept. */
public record Template(String text) {
    public static final List<String> FIELDS = List.of("{move}", "{disk}", "{colour}", "{from}", "{to}");

    private static final Pattern FIELD = Pattern.compile("\\{\\p{L}+}");

    /** A word in braces that is not one of the {@link #FIELDS} is {@link BadInput}, as it is probably a slip. */
    public Template {
        text = text.replace("{color}", "{colour}");
        Matcher fields = FIELD.matcher(text);
        while (fields.find()) {
            if (!FIELDS.contains(fields.group())) {
                throw new BadInput("error.template", fields.group(), FIELDS);
            }
        }
    }

    public Notation notation(Words words, PegNames pegs) {
        List<String> pieces = List.of(text.split("\\{move}", -1));
        return Notation.of(turn -> {
            Colour colour = turn.tray().colour();
            Map<String, String> values = Map.of(
                    "{disk}", String.valueOf(turn.tray().size()),
                    "{colour}", colour == Colour.PLAIN ? "" : words.say("format.colour." + colour.id()),
                    "{from}", pegs.of(turn.move().from()),
                    "{to}", pegs.of(turn.move().to()));
            return pieces.stream().map(piece -> fill(piece, values)).toList();
        });
    }

    /** In one pass, so that a peg's name is never taken for a field. */
    private static String fill(String piece, Map<String, String> values) {
        return FIELD.matcher(piece).replaceAll(field -> Matcher.quoteReplacement(values.get(field.group())));
    }
}
