package hanoi.lesson.words;

import hanoi.support.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the little of TeX that a recurrence needs: powers, indices and some signs. {@code 2^{n-1}} is "2" and a raised "n−1". */
final class Tex {
    private static final int MAX_DEPTH = 20;
    private static final Pattern COMMAND = Pattern.compile("\\\\([a-zA-Z]+|.?)", Pattern.DOTALL);
    private static final Set<String> NAMES = Set.of("log", "ln", "lg", "min", "max", "mod", "bmod");
    private static final Set<String> TEXTS = Set.of("text", "mathrm", "mathit", "textrm", "operatorname");

    /** Pairs of a command and its sign. */
    private static final Map<String, String> SIGNS = Pattern.compile("(\\w+) (\\S)")
            .matcher(
                    "cdot · times × div ÷ pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ lt < gt > dots … ldots … cdots …"
                            + " sum ∑ to → rightarrow → Rightarrow ⇒ infty ∞ Theta Θ Omega Ω")
            .results()
            .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2)));

    private final String source;
    private final Consumer<Message> warn;
    private final List<Span> spans = new ArrayList<>();
    private int at;

    private Tex(String source, Consumer<Message> warn) {
        this.source = source;
        this.warn = warn;
    }

    /** An unknown command is kept as it was written, and {@code warn} hears of it. */
    static List<Span> read(String source, Set<Span.Style> styles, Consumer<Message> warn) {
        Tex tex = new Tex(source.strip(), warn);
        while (tex.at < tex.source.length()) {
            tex.readOne(styles, 0);
        }
        return Span.joined(tex.spans);
    }

    /** The rows of a displayed formula, which end at {@code \\} or else at the ends of its lines. */
    static List<String> rows(String source) {
        String bare = source.replaceAll("\\\\(begin|end)\\{(aligned|align\\*?)}", "");
        return Arrays.stream(bare.split(bare.contains("\\\\") ? "\\\\\\\\" : "\n", -1))
                .filter(row -> !row.isBlank())
                .toList();
    }

    /** Reads a character, a command, or a group in braces. */
    private void readOne(Set<Span.Style> styles, int depth) {
        if (at == source.length()) {
            return;
        }
        int next = source.codePointAt(at);
        boolean isScript = styles.contains(Span.Style.POWER) || styles.contains(Span.Style.INDEX);
        if (next == '\\' && depth < MAX_DEPTH) {
            readCommand(styles, depth);
            return;
        }
        at += Character.charCount(next);
        if (next == '{' && depth < MAX_DEPTH) {
            while (at < source.length() && source.charAt(at) != '}') {
                readOne(styles, depth + 1);
            }
            at = Math.min(at + 1, source.length());
        } else if ((next == '^' || next == '_') && !isScript && at < source.length()) {
            readOne(Span.with(styles, next == '^' ? Span.Style.POWER : Span.Style.INDEX), depth + 1);
        } else if (next == '^' || next == '_') {
            // There is only one level above the line and one below, so a further one keeps its sign.
            add(Character.toString(next), styles);
            readBracketed(styles, depth);
        } else if (next != '&') {
            add(next == '-' ? "−" : next == '\n' || next == '~' ? " " : Character.toString(next), styles);
        }
    }

    private void readCommand(Set<Span.Style> styles, int depth) {
        Matcher command = COMMAND.matcher(source).region(at, source.length());
        command.lookingAt();
        String name = command.group(1);
        at = command.end();
        int close = source.indexOf('}', at);
        if (SIGNS.containsKey(name) || NAMES.contains(name)) {
            add(SIGNS.getOrDefault(name, name.replace("bmod", "mod")), styles);
            // In "2\cdot T" the space only ends the command.
            boolean isTight =
                    command.start() > 0 && source.charAt(command.start() - 1) != ' ' && SIGNS.containsKey(name);
            at += isTight && source.startsWith(" ", at) ? 1 : 0;
        } else if (TEXTS.contains(name) && source.startsWith("{", at) && close > 0) {
            add(source.substring(at + 1, close), styles);
            at = close + 1;
        } else if (name.equals("frac")) {
            readBracketed(styles, depth);
            add("/", styles);
            readBracketed(styles, depth);
        } else if (name.matches("[,;: ]|q?quad")) {
            add(name.endsWith("quad") ? "   " : " ", styles);
        } else if (name.matches("[{}$%#&_]")) {
            add(name, styles);
        } else if (!name.matches("left|right|!")) {
            warn.accept(Message.of("warning.command", command.group()));
            at = source.startsWith("{", at) && close > 0 ? close + 1 : at;
            add(source.substring(command.start(), at), styles);
        }
    }

    /** Like {@link #readOne}, in brackets unless it is a single number or letter. */
    private void readBracketed(Set<Span.Style> styles, int depth) {
        int first = spans.size();
        readOne(styles, depth + 1);
        if (!Span.textOf(spans.subList(first, spans.size()))
                .replaceAll("[_^]", "")
                .matches("\\d*|.")) {
            spans.add(first, new Span("(", styles, Optional.empty()));
            add(")", styles);
        }
    }

    private void add(String text, Set<Span.Style> styles) {
        spans.add(new Span(text, styles, Optional.empty()));
    }
}
