package hanoi.lesson;

import hanoi.support.Message;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what other slide programs would obey or hide, and Hanoi only shows as it is written. */
final class OtherMarkup {
    private static final Pattern HIDDEN_ELSEWHERE = Pattern.compile("(?i)\\h*(notes?[:：]|\\^|\\?\\?\\?$)");
    private static final Pattern MARKUP = Pattern.compile(
            "(?i)</?(br|hr|b|i|u|p|a|em|strong|sub|sup|div|span|img|center|font|small|style|script|section|table|iframe|video|v-\\w+)(\\h[^<>]*+)?/?>"
                    + "|^\\h*:::.*|\\{[.#][\\w-]+[^{}]*+}|\\{\\{[<%]|~~\\S[^~]*+~~|\\[\\^\\w+]|^\\[\\.[\\w-]+:?.*]|^--$|\\\\[(\\[]");

    private OtherMarkup() {}

    /** The warning for a line of words, if it needs one. */
    static Optional<Message> in(String line) {
        Matcher hidden = HIDDEN_ELSEWHERE.matcher(line);
        Matcher markup = MARKUP.matcher(line.replaceAll("`[^`]*+`|\\$[^$]++\\$", " "));
        if (hidden.lookingAt()) {
            return Optional.of(Message.of("warning.note", hidden.group(1)));
        }
        return markup.find()
                ? Optional.of(Message.of("warning.markup", markup.group().strip()))
                : Optional.empty();
    }
}
