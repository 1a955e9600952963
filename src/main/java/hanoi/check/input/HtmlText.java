package hanoi.check.input;

import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The text of some HTML, in the lines that a browser would show. Moodle and Canvas hand over a typed answer as HTML. */
public final class HtmlText {
    /** HTML is parsed whole, so it has a lower limit than plain text. */
    public static final int MAX_CHARACTERS = 2_000_000;

    /** How much of a text {@link #isHtml} looks at. */
    static final int START_LENGTH = 4096;

    /** No peg is called any of these, whereas {@code <A>}, {@code <B>} and {@code <P>} may be pegs. */
    private static final String OPENING = "<(!doctype\\s+html|html|head|body|meta|div|pre|table|ol|ul)[\\s>]";

    private static final String BREAK = "(<br\\s*/?>|</(p|div|pre|li|tr|h[1-6]|span|code|html)>)";

    /** HTML opens as only HTML does, or has a break after some opening tag, or has one in its first line. */
    private static final Pattern HTML_START =
            Pattern.compile("(?i)\\uFEFF?\\s*+(" + OPENING + "|<(?s:.*?)" + BREAK + "|.*?" + BREAK + ")");

    private static final Pattern KEEPS_SPACES = Pattern.compile("(?i)white-space\\s*:\\s*(pre|break-spaces)");
    private static final Set<String> CELLS = Set.of("td", "th");
    private static final Set<String> BLOCKS =
            Set.of(("address article aside blockquote caption center dd details div dl dt figcaption figure footer "
                            + "h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul")
                    .split(" ", -1));

    private HtmlText() {}

    public static boolean isHtml(String text) {
        return HTML_START
                .matcher(text)
                .region(0, Math.min(text.length(), START_LENGTH))
                .lookingAt();
    }

    public static String of(String html) {
        Element body = Jsoup.parse(html).body();
        body.select("title, template, [hidden], [style~=(?i)display\\s*:\\s*none]")
                .remove();
        Layout layout = new Layout();
        body.traverse(layout);
        return layout.text.toString().replace('\u00A0', ' ');
    }

    /** Writes down the text of each node, as jsoup enters and leaves them in order. */
    private static final class Layout implements NodeVisitor {
        private final StringBuilder text = new StringBuilder();

        /** What will part the next word from the last one: nothing, a space, a tab or a line end. */
        private String gap = "";

        /** A paragraph at the start of a cell stays in the cell's row. */
        private boolean atCellStart;

        /** How many of the elements around the current node keep their spaces and line ends, as {@code pre} does. */
        private int spaceKeepers;

        @Override
        public void head(Node node, int depth) {
            if (node instanceof TextNode words) {
                addText(words.getWholeText());
            } else if (node instanceof Element element) {
                spaceKeepers += keepsSpaces(element) ? 1 : 0;
                if (element.nameIs("br")) {
                    write("");
                    text.append('\n');
                } else if (CELLS.contains(element.normalName())) {
                    gap = element.previousElementSibling() == null ? "\n" : "\t";
                    atCellStart = true;
                } else if (BLOCKS.contains(element.normalName()) && !atCellStart) {
                    gap = "\n";
                }
            }
        }

        @Override
        public void tail(Node node, int depth) {
            if (node instanceof Element element) {
                spaceKeepers -= keepsSpaces(element) ? 1 : 0;
                if (BLOCKS.contains(element.normalName())) {
                    gap = "\n";
                }
            }
        }

        private void addText(String source) {
            if (spaceKeepers > 0) {
                write(source);
                return;
            }
            String[] words = source.split("\\s+", -1);
            for (int i = 0; i < words.length; i++) {
                gap = i > 0 && gap.isEmpty() ? " " : gap;
                if (!words[i].isEmpty()) {
                    write(words[i]);
                }
            }
        }

        private void write(String words) {
            boolean atLineStart = text.isEmpty() || text.charAt(text.length() - 1) == '\n';
            text.append(atLineStart ? "" : gap).append(words);
            gap = "";
            atCellStart = false;
        }

        private static boolean keepsSpaces(Element element) {
            return element.tag().preserveWhitespace()
                    || KEEPS_SPACES.matcher(element.attr("style")).find();
        }
    }
}
