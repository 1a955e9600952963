package hanoi.export;

import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.support.ProgressListener;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a deck as one HTML file, by filling the blanks of {@code page.html} with the style sheet, the script, the
 * lesson's words and a {@link PageRecording}.
 */
final class WebPage {

    private static final Pattern BLANK = Pattern.compile("\\{\\{([a-z]+)}}");

    private WebPage() {}

    static void write(Deck deck, Appearance appearance, OutputStream out, ProgressListener progress)
            throws IOException {
        Messages messages = appearance.messages();
        PageRecording recording = new PageRecording(deck, appearance, progress);
        SlideHtml html = new SlideHtml(deck.workspace().ownNotation(), appearance.palette());
        Map<String, String> parts = Map.of(
                "language", messages.language().code(),
                "title", escaped(deck.title(messages)),
                "colours", colours(appearance.palette()),
                "style", resource("page.css"),
                "script", resource("page.js"),
                "slides", lines(recording.slides().stream().map(html::section)),
                "list",
                        lines(recording.contents().stream()
                                .map(title -> "<li><button>" + escaped(title) + "</button></li>")),
                // Inside a script element only "<" is special, and JSON has another way to write it.
                "recording", recording.json().replace("<", "\\u003c"));
        Map<String, String> labels = Map.of(
                "contents", "export.page.contents",
                "step", "export.page.step",
                "slide", "export.page.slide",
                "right", "export.page.right",
                "wrong", "predict.again",
                "noscript", "export.page.no-script",
                "back", "action.back",
                "play", "action.play",
                "forward", "action.forward");
        // One pass, so that a lesson's own braces are never taken for a blank.
        String page = BLANK.matcher(resource("page.html"))
                .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNullElseGet(
                        parts.get(blank.group(1)),
                        () -> escaped(messages.get(Objects.requireNonNull(labels.get(blank.group(1))))))));
        out.write(page.getBytes(StandardCharsets.UTF_8));
    }

    private static String colours(Palette palette) {
        return """
                color-scheme: %s; --background: %s; --panel: %s; --border: %s; --text: %s;
                --muted: %s; --accent: %s; --hover: %s; --highlight: %s; --good: %s; --bad: %s;
                """.formatted(
                        palette.id(),
                        palette.background(),
                        palette.panel(),
                        palette.border(),
                        palette.text(),
                        palette.muted(),
                        palette.accent(),
                        palette.hover(),
                        palette.highlight(),
                        palette.good(),
                        palette.bad());
    }

    private static String lines(Stream<String> lines) {
        return lines.collect(Collectors.joining("\n"));
    }

    /** The text, safe between tags and in an attribute. */
    static String escaped(String text) {
        return SvgWriter.escaped(text).replace("\"", "&quot;");
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(WebPage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
