package hanoi.export;

import hanoi.lesson.Slide;
import hanoi.lesson.words.Block;
import hanoi.lesson.words.Span;
import hanoi.picture.board.SlideLayout;
import hanoi.picture.draw.ColouredCode;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Typeface;
import hanoi.picture.words.FittedWords;
import hanoi.solver.listing.Notation;
import hanoi.text.SlideParts;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Writes a slide's title and words as HTML. Each block says in {@code data-pauses} how many pauses come before it, and
 * {@code page.js} shows it once they are past.
 */
record SlideHtml(Notation notation, Palette palette) {
    String section(Slide slide) {
        SlideLayout layout = SlideLayout.onProjector(slide, notation, palette);
        SlideParts parts = layout.parts();
        return "<section><h1>" + spans(slide.heading()) + "</h1>\n"
                + part("words", parts.words(), layout.words())
                + part("answer", parts.answer(), layout.answer())
                + part("beside", parts.beside(), layout.beside())
                + "</section>";
    }

    /** The style sheet scales the sizes that suit a projector to the reader's screen. */
    private String part(String name, List<Block> blocks, FittedWords fitted) {
        return blocks.isEmpty()
                ? ""
                : "<div class=\"%s\" style=\"--size: %s; --figure: %s\">\n%s</div>\n"
                        .formatted(
                                name, Decimals.of(fitted.size()), Decimals.of(fitted.figureHeight()), blocks(blocks));
    }

    private String blocks(List<Block> blocks) {
        StringBuilder html = new StringBuilder();
        int pauses = 0;
        boolean inFormulas = false;
        for (Block block : blocks) {
            if (block instanceof Block.Pause) {
                pauses++;
                continue;
            }
            // Formulas that follow each other share a grid, which aligns them.
            if (inFormulas != block instanceof Block.Formula) {
                inFormulas = !inFormulas;
                html.append(inFormulas ? "<div class=\"formulas\">" : "</div>");
            }
            html.append(block(block, pauses == 0 ? "" : " data-pauses=\"" + pauses + "\""))
                    .append('\n');
        }
        return html + (inFormulas ? "</div>" : "");
    }

    private String block(Block block, String attributes) {
        if (block instanceof Block.Paragraph paragraph) {
            return element("p", attributes, spans(paragraph.spans()));
        } else if (block instanceof Block.Subheading heading) {
            return element("h2", attributes, spans(heading.spans()));
        } else if (block instanceof Block.CodeLines code) {
            return listing(code, attributes);
        } else if (block instanceof Block.Table table) {
            return element("table", attributes, rows(table));
        } else if (block instanceof Block.Items list) {
            String items = each(list.items(), item -> element("li", "", blocks(item)));
            return list.firstNumber().isPresent()
                    ? element(
                            "ol", attributes + " start=\"" + list.firstNumber().getAsInt() + "\"", items)
                    : element("ul", attributes, items);
        } else if (block instanceof Block.Formula formula) {
            String right = formula.right().isEmpty() ? "" : element("span", "", spans(formula.right()));
            return element("p", attributes, element("span", "", spans(formula.left())) + right);
        }
        Block.Figure figure = (Block.Figure) block;
        String description = WebPage.escaped(figure.description());
        return figure.bitmap()
                .map(bitmap -> "<img%s alt=\"%s\" style=\"--ratio: %s / %s\" src=\"%s\">"
                        .formatted(attributes, description, bitmap.width(), bitmap.height(), bitmap.dataUrl()))
                .orElseGet(() -> element("p", attributes + " class=\"missing\"", description));
    }

    private String listing(Block.CodeLines code, String attributes) {
        String lines = code.lines().stream()
                .map(line -> element(
                        "code",
                        "",
                        each(ColouredCode.of(line, code.language(), palette).parts(), this::coloured)))
                .collect(Collectors.joining("\n"));
        double longest =
                code.lines().stream().mapToDouble(Typeface.CODE::width).max().orElse(0);
        return element("pre", attributes + " style=\"--longest: " + Decimals.of(longest) + "\"", lines);
    }

    private String coloured(ColouredCode.Part part) {
        String text = WebPage.escaped(part.text());
        return part.colour().equals(palette.text())
                ? text
                : element("span", " style=\"color: " + part.colour() + "\"", text);
    }

    private static String rows(Block.Table table) {
        StringBuilder html = new StringBuilder();
        for (int row = 0; row < table.rows().size(); row++) {
            html.append("<tr>");
            for (int column = 0; column < table.alignments().size(); column++) {
                String alignment = table.alignments().get(column).name().toLowerCase(Locale.ROOT);
                String cell = spans(table.rows().get(row).get(column));
                html.append(element(row == 0 ? "th" : "td", " class=\"" + alignment + "\"", cell));
            }
            html.append("</tr>\n");
        }
        return html.toString();
    }

    private static String spans(List<Span> spans) {
        return each(spans, SlideHtml::span);
    }

    private static String span(Span span) {
        String html =
                Arrays.stream(span.text().split("\n", -1)).map(WebPage::escaped).collect(Collectors.joining("<br>"));
        for (Span.Style style : Span.Style.values()) {
            if (span.styles().contains(style)) {
                html = element(tag(style), "", html);
            }
        }
        return span.link().isEmpty()
                ? html
                : element(
                        "a",
                        " href=\"" + WebPage.escaped(span.link().get()) + "\" target=\"_blank\" rel=\"noreferrer\"",
                        html);
    }

    private static String tag(Span.Style style) {
        return switch (style) {
            case BOLD -> "strong";
            case ITALIC -> "em";
            case CODE -> "code";
            case POWER -> "sup";
            case INDEX -> "sub";
        };
    }

    private static String element(String tag, String attributes, String html) {
        return "<" + tag + attributes + ">" + html + "</" + tag + ">";
    }

    private static <T> String each(List<T> items, Function<T, String> html) {
        return items.stream().map(html).collect(Collectors.joining());
    }
}
