package hanoi.lesson.words;

import hanoi.solver.listing.CodeLanguage;
import hanoi.support.BadInputException;
import hanoi.support.Bitmap;
import hanoi.support.Message;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Turns Markdown into {@link Block}s. Whatever it cannot show as it was meant, it reports with the line. */
public final class Markdown {
    /** A line that becomes a {@link Block.Pause}. As a heading, it ends any paragraph, list or table above it. */
    public static final String PAUSE = "###### . . .";

    /** Deeper nesting is read as text, which keeps a strange file from overflowing the stack. */
    private static final int MAX_NESTING = 20;

    private static final int TAB_WIDTH = 4;

    /** There are no HTML blocks, so a tag is only text and cannot swallow the lines under it. */
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            // They are tried in this order, and Set.of has another on every run.
            .enabledBlockTypes(new LinkedHashSet<>(List.of(
                    Heading.class,
                    ThematicBreak.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ListBlock.class)))
            .customInlineContentParserFactory(new Arithmetic())
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxOpenBlockParsers(MAX_NESTING)
            .maxInlineNesting(MAX_NESTING)
            .build();

    private final Function<String, Bitmap> pictures;
    private final BiConsumer<Integer, Message> warn;

    /**
     * Reads words for one lesson.
     *
     * @param pictures reads the picture at an address, or throws {@link BadInputException}
     * @param warn takes a line, from 0, and what is wrong there
     */
    public Markdown(Function<String, Bitmap> pictures, BiConsumer<Integer, Message> warn) {
        this.pictures = pictures;
        this.warn = warn;
    }

    public static List<Node> parse(String text) {
        return children(PARSER.parse(text));
    }

    /** The lines of {@code text} without their styles. */
    public static List<String> plain(String text) {
        Markdown quiet = new Markdown(
                address -> {
                    throw new BadInputException("warning.picture.missing", address);
                },
                (line, cause) -> {});
        return Block.plain(quiet.blocks(parse(text)));
    }

    /** The number of the node's first line, from 0. */
    public static int firstLine(Node node) {
        return node.getSourceSpans().isEmpty()
                ? firstLine(node.getParent())
                : node.getSourceSpans().get(0).getLineIndex();
    }

    public static int lastLine(Node block) {
        return block.getSourceSpans().get(block.getSourceSpans().size() - 1).getLineIndex();
    }

    public List<Block> blocks(List<Node> nodes) {
        return nodes.stream().flatMap(node -> blocksOf(node).stream()).toList();
    }

    private List<Block> blocksOf(Node node) {
        if (node instanceof Paragraph) {
            return paragraph(children(node));
        }
        if (node instanceof Heading heading) {
            List<Span> spans = spans(heading);
            return List.of(
                    PAUSE.equals("#".repeat(heading.getLevel()) + " " + Span.textOf(spans))
                            ? new Block.Pause()
                            : new Block.Subheading(spans));
        }
        if (node instanceof FencedCodeBlock code) {
            return List.of(listing(Objects.requireNonNullElse(code.getInfo(), ""), code.getLiteral()));
        }
        if (node instanceof IndentedCodeBlock code) {
            return List.of(listing("", code.getLiteral()));
        }
        if (node instanceof ListBlock) {
            OptionalInt first = node instanceof OrderedList list
                    ? OptionalInt.of(list.getMarkerStartNumber())
                    : OptionalInt.empty();
            return List.of(new Block.Items(
                    first,
                    children(node).stream().map(item -> blocks(children(item))).toList()));
        }
        return node instanceof TableBlock ? List.of(table(node)) : List.of();
    }

    private static Block listing(String label, String code) {
        String name = label.toLowerCase(Locale.ROOT).replaceFirst("^[{.]*([a-z+]*).*", "$1");
        return new Block.CodeLines(
                CodeLanguage.named(
                        Map.of("py", "python", "js", "javascript", "c++", "cpp").getOrDefault(name, name)),
                code.lines()
                        .map(line -> line.replace("\t", " ".repeat(TAB_WIDTH))
                                .replaceAll("\\p{Cc}", " ")
                                .stripTrailing())
                        .toList());
    }

    private Block table(Node table) {
        List<Node> rows = children(table).stream()
                .flatMap(part -> children(part).stream())
                .toList();
        return new Block.Table(
                children(rows.get(0)).stream()
                        .map(cell -> alignment(((TableCell) cell).getAlignment()))
                        .toList(),
                rows.stream()
                        .map(row -> children(row).stream().map(this::spans).toList())
                        .toList());
    }

    private static Block.Table.Alignment alignment(TableCell.@Nullable Alignment given) {
        return given == TableCell.Alignment.RIGHT
                ? Block.Table.Alignment.RIGHT
                : given == TableCell.Alignment.CENTER ? Block.Table.Alignment.CENTRE : Block.Table.Alignment.LEFT;
    }

    /** A picture, a displayed formula, and any formula that has its line to itself, are blocks between the words around them. */
    private List<Block> paragraph(List<Node> inlines) {
        List<Block> blocks = new ArrayList<>();
        List<Span> words = new ArrayList<>();
        for (Node node : inlines) {
            if (node instanceof Image image) {
                endParagraph(words, blocks);
                blocks.add(figure(image));
            } else if (node instanceof Arithmetic.FormulaNode formula
                    && (formula.isDisplayed || (isLineEnd(node.getPrevious()) && isLineEnd(node.getNext())))) {
                endParagraph(words, blocks);
                Tex.rows(formula.source).forEach(row -> blocks.add(formula(row, firstLine(node))));
            } else {
                addSpans(node, Set.of(), Optional.empty(), words);
            }
        }
        endParagraph(words, blocks);
        return blocks;
    }

    private static boolean isLineEnd(@Nullable Node node) {
        return node == null || node instanceof SoftLineBreak || node instanceof HardLineBreak;
    }

    private static void endParagraph(List<Span> words, List<Block> blocks) {
        while (!words.isEmpty() && words.get(0).text().isBlank()) {
            words.remove(0);
        }
        while (!words.isEmpty() && words.get(words.size() - 1).text().isBlank()) {
            words.remove(words.size() - 1);
        }
        if (!words.isEmpty()) {
            blocks.add(new Block.Paragraph(Span.joined(words)));
        }
        words.clear();
    }

    private Block formula(String source, int line) {
        List<Span> left = new ArrayList<>();
        List<Span> right = new ArrayList<>();
        for (Span span : Tex.read(source, Set.of(), cause -> warn.accept(line, cause))) {
            int cut =
                    !right.isEmpty() ? 0 : span.styles().isEmpty() ? span.text().indexOf('=') : -1;
            left.add(new Span(cut < 0 ? span.text() : span.text().substring(0, cut), span.styles(), span.link()));
            if (cut >= 0) {
                right.add(new Span(span.text().substring(cut), span.styles(), span.link()));
            }
        }
        return new Block.Formula(Span.joined(left), right);
    }

    private Block figure(Image image) {
        String description = Span.textOf(spans(image));
        if (description.matches("(bg|fit|inline|(w|h|width|height):\\S+)( .*)?")) {
            warn.accept(firstLine(image), Message.of("warning.markup", description));
        }
        try {
            return new Block.Figure(description, Optional.of(pictures.apply(image.getDestination())));
        } catch (BadInputException e) {
            warn.accept(firstLine(image), e.message());
            return new Block.Figure(description, Optional.empty());
        }
    }

    /** The text inside {@code parent}. */
    public List<Span> spans(Node parent) {
        List<Span> spans = new ArrayList<>();
        children(parent).forEach(child -> addSpans(child, Set.of(), Optional.empty(), spans));
        return Span.joined(spans);
    }

    private void addSpans(Node node, Set<Span.Style> styles, Optional<String> link, List<Span> spans) {
        if (node instanceof Arithmetic.FormulaNode formula) {
            spans.addAll(Tex.read(formula.source, styles, cause -> warn.accept(firstLine(node), cause)));
        } else if (node instanceof Code code) {
            spans.add(new Span(code.getLiteral().replaceAll("\\p{Cc}", " "), Span.with(styles, Span.Style.CODE), link));
        } else if (node instanceof Emphasis || node instanceof StrongEmphasis) {
            Set<Span.Style> more = Span.with(styles, node instanceof Emphasis ? Span.Style.ITALIC : Span.Style.BOLD);
            children(node).forEach(child -> addSpans(child, more, link, spans));
        } else if (node instanceof Link inner) {
            Optional<String> address =
                    Optional.of(inner.getDestination()).filter(to -> to.matches("(?i)https?://\\S+"));
            children(node).forEach(child -> addSpans(child, styles, address, spans));
        } else if (node instanceof Image image) {
            warn.accept(firstLine(node), Message.of("warning.picture.inside", image.getDestination()));
            children(node).forEach(child -> addSpans(child, styles, link, spans));
        } else {
            spans.add(new Span(textOf(node), styles, link));
        }
    }

    private static String textOf(Node node) {
        if (node instanceof SoftLineBreak) {
            // Chinese has no spaces between its words.
            boolean isChinese = node.getPrevious() instanceof Text before
                    && node.getNext() instanceof Text after
                    && before.getLiteral().matches(".*[\\p{IsHan}，。；：？！、]")
                    && after.getLiteral().matches("\\p{IsHan}.*");
            return isChinese ? "" : " ";
        }
        if (node instanceof HardLineBreak) {
            return "\n";
        }
        String literal =
                node instanceof Text text ? text.getLiteral() : node instanceof HtmlInline tag ? tag.getLiteral() : "";
        return literal.replaceAll("[\\p{Cc} ]+", " ");
    }

    public static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
