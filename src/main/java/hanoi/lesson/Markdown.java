package hanoi.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.markdown.MarkdownRenderer;

/** Turns Markdown into blocks and plain text, and plain text into Markdown. */
final class Markdown {
    /** Deeper nesting is read as text, which keeps a strange file from overflowing the stack. */
    private static final int MAX_NESTING = 20;

    private static final Parser PARSER = Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .maxOpenBlockParsers(MAX_NESTING)
            .maxInlineNesting(MAX_NESTING)
            .build();

    /** What a block of Markdown is to a lesson. */
    enum Role {
        LESSON_TITLE,
        SLIDE_TITLE,
        OPTIONS,
        WORDS,
        NOTES,
        /** A comment, a rule or a link's definition. It is kept in the file, and shown to nobody. */
        OTHER
    }

    private Markdown() {}

    static List<Node> blocks(String text) {
        return children(PARSER.parse(text));
    }

    static Role role(Node block) {
        if (block instanceof Heading heading && heading.getLevel() <= 2) {
            return heading.getLevel() == 1 ? Role.LESSON_TITLE : Role.SLIDE_TITLE;
        }
        if (block instanceof IndentedCodeBlock || block instanceof FencedCodeBlock) {
            return Role.OPTIONS;
        }
        if (block instanceof BlockQuote) {
            return Role.NOTES;
        }
        return paragraphs(block).isEmpty() ? Role.OTHER : Role.WORDS;
    }

    /** The number of the block's first line, from 0. */
    static int firstLine(Node block) {
        return block.getSourceSpans().get(0).getLineIndex();
    }

    static int lastLine(Node block) {
        return block.getSourceSpans().get(block.getSourceSpans().size() - 1).getLineIndex();
    }

    /** The block as plain text. Each item of a list is a paragraph of its own, and HTML other than comments is text. */
    static List<String> paragraphs(Node block) {
        if (block instanceof Paragraph || block instanceof Heading) {
            return nonBlank(plain(block));
        }
        if (block instanceof HtmlBlock html) {
            return nonBlank(html.getLiteral().replaceAll("(?s)<!--.*?(-->|$)", ""));
        }
        if (block instanceof IndentedCodeBlock code) {
            return nonBlank(code.getLiteral());
        }
        if (block instanceof FencedCodeBlock code) {
            return nonBlank(code.getLiteral());
        }
        List<String> paragraphs = new ArrayList<>();
        int number = block instanceof OrderedList list ? list.getMarkerStartNumber() : 0;
        for (Node child : children(block)) {
            // A quotation is a note even inside a list, and must not reach the class.
            List<String> inner = child instanceof BlockQuote && !isInQuotation(child) ? List.of() : paragraphs(child);
            String marker = block instanceof OrderedList ? number++ + ". " : block instanceof BulletList ? "• " : "";
            for (int i = 0; i < inner.size(); i++) {
                paragraphs.add((i == 0 ? marker : "") + inner.get(i));
            }
        }
        return paragraphs;
    }

    /** The text of the quotations in {@code block}, however deep in a list they are. */
    static List<String> quotations(Node block) {
        return block instanceof BlockQuote
                ? paragraphs(block)
                : children(block).stream()
                        .flatMap(child -> quotations(child).stream())
                        .toList();
    }

    /** Markdown for one paragraph that reads as {@code text}, whatever signs that holds. */
    static String escaped(String text) {
        Paragraph paragraph = new Paragraph();
        paragraph.appendChild(new Text(oneLine(text)));
        return MarkdownRenderer.builder().build().render(paragraph).strip();
    }

    private static boolean isInQuotation(Node node) {
        return Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent)
                .anyMatch(BlockQuote.class::isInstance);
    }

    private static String plain(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        if (node instanceof HtmlInline html) {
            return html.getLiteral().startsWith("<!--") ? "" : html.getLiteral();
        }
        if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return "\n";
        }
        return children(node).stream().map(Markdown::plain).collect(Collectors.joining());
    }

    private static List<String> nonBlank(String text) {
        return Stream.of(oneLine(text)).filter(line -> !line.isEmpty()).toList();
    }

    /** A line break becomes a space, except in Chinese, which has none between its words. */
    private static String oneLine(String text) {
        return text.replaceAll("(?<=[\\p{IsHan}，。；：？！、])\\n(?=\\p{IsHan})", "")
                .replaceAll("[\\p{Cc} ]+", " ")
                .strip();
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
