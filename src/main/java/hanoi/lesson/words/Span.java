package hanoi.lesson.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A stretch of text in one style. A {@code \n} in it is a line break that the teacher asked for.
 *
 * @param link an {@code http} or {@code https} address, which only the web page follows
 */
public record Span(String text, Set<Style> styles, Optional<String> link) {
    /** How a span differs from plain text. A power is raised, and an index lowered. */
    public enum Style {
        BOLD,
        ITALIC,
        CODE,
        POWER,
        INDEX
    }

    public static Span plain(String text) {
        return new Span(text, Set.of(), Optional.empty());
    }

    /** The spans without their styles, as in {@code 2^(n − 1)}. */
    public static String textOf(List<Span> spans) {
        return spans.stream().map(Span::unstyled).collect(Collectors.joining());
    }

    public static Set<Style> with(Set<Style> styles, Style more) {
        return Stream.concat(styles.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet());
    }

    /** The same text, with neighbours of one style as one span. */
    static List<Span> joined(List<Span> spans) {
        List<Span> joined = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            text.append(span.text);
            boolean ends = i + 1 == spans.size()
                    || !spans.get(i + 1).styles.equals(span.styles)
                    || !spans.get(i + 1).link.equals(span.link);
            if (ends && !text.isEmpty()) {
                joined.add(new Span(text.toString(), span.styles, span.link));
                text.setLength(0);
            }
        }
        return joined;
    }

    private String unstyled() {
        String sign = styles.contains(Style.POWER) ? "^" : styles.contains(Style.INDEX) ? "_" : "";
        return sign.isEmpty() || text.length() == 1 ? sign + text : sign + "(" + text + ")";
    }
}
