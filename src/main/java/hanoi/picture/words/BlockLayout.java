package hanoi.picture.words;

import hanoi.lesson.words.Block;
import hanoi.lesson.words.Span;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.support.Bitmap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Lays out blocks one under another, at one font size.
 *
 * @param figureHeight the most that a picture may take
 */
record BlockLayout(double size, double figureHeight, Palette palette) {
    /** The gaps between blocks, and between the items of a list or the rows of a formula, as fractions of the size. */
    private static final double GAP = 0.55;

    private static final double SMALL_GAP = 0.25;

    /** Each block, already in its place. A pause is an empty drawing. */
    List<Drawing> placed(List<Block> blocks, double width) {
        return placed(blocks, width, 0);
    }

    private List<Drawing> placed(List<Block> blocks, double width, int depth) {
        List<Drawing> placed = new ArrayList<>();
        double bottom = 0;
        boolean afterFormula = false;
        for (int i = 0; i < blocks.size(); i++) {
            Drawing drawing = new Drawing();
            if (!(blocks.get(i) instanceof Block.Pause)) {
                boolean isFormula = blocks.get(i) instanceof Block.Formula;
                double gap = depth > 0 || (afterFormula && isFormula) ? SMALL_GAP : GAP;
                drawing.place(layOut(blocks, i, width, depth), 0, bottom == 0 ? 0 : bottom + gap * size);
                bottom = drawing.height();
                afterFormula = isFormula;
            }
            placed.add(drawing);
        }
        return placed;
    }

    private Drawing layOut(List<Block> blocks, int index, double width, int depth) {
        Block block = blocks.get(index);
        if (block instanceof Block.Paragraph paragraph) {
            return text().wrap(paragraph.spans(), width);
        } else if (block instanceof Block.Subheading heading) {
            return new SpanLayout(1.1 * size, palette.accent()).wrap(SpanLayout.bold(heading.spans()), width);
        } else if (block instanceof Block.CodeLines code) {
            return new ListingLayout(size, palette).layOut(code, width);
        } else if (block instanceof Block.Table table) {
            return new TableLayout(size, palette).layOut(table, width);
        } else if (block instanceof Block.Items list) {
            return list(list, width, depth);
        } else if (block instanceof Block.Formula formula) {
            double column = Math.max(widestLeft(blocks, index, -1, width), widestLeft(blocks, index, 1, width));
            return formula(formula, column, width);
        }
        return figure((Block.Figure) block, width);
    }

    private SpanLayout text() {
        return new SpanLayout(size, palette.text());
    }

    private Drawing list(Block.Items list, double width, int depth) {
        Drawing drawing = new Drawing();
        List<List<Block>> items = drawing.firstOf(list.items());
        TextStyle style = new TextStyle(Typeface.REGULAR, size, palette.accent());
        double markerEnd = style.width(marker(list, items.size() - 1, depth).replaceAll("\\d", "0"));
        double indent = markerEnd + 0.45 * size;
        for (int i = 0; i < items.size(); i++) {
            double top = i == 0 ? 0 : drawing.height() + SMALL_GAP * size;
            Point anchor = new Point(markerEnd, top + SpanLayout.LINE_HEIGHT * size / 2);
            drawing.add(new Shape.Text(marker(list, i, depth), anchor, Shape.Align.RIGHT, style));
            drawing.growTo(indent, top + SpanLayout.LINE_HEIGHT * size);
            for (Drawing part : placed(drawing.firstOf(items.get(i)), Math.max(size, width - indent), depth + 1)) {
                drawing.place(part, indent, top);
            }
        }
        return drawing;
    }

    private static String marker(Block.Items list, int index, int depth) {
        return list.firstNumber().isPresent() ? list.firstNumber().getAsInt() + index + "." : depth == 0 ? "•" : "◦";
    }

    /** The widest left side among the formulas that follow each other from {@code index}, upwards (-1) or downwards (1). */
    private double widestLeft(List<Block> blocks, int index, int direction, double width) {
        double widest = 0;
        for (int i = index; i >= 0 && i < blocks.size(); i += direction) {
            if (blocks.get(i) instanceof Block.Formula formula) {
                widest = Math.max(
                        widest,
                        formula.right().isEmpty() ? 0 : leftSide(formula, width).width());
            } else if (!(blocks.get(i) instanceof Block.Pause)) {
                break;
            }
        }
        return widest;
    }

    private Drawing leftSide(Block.Formula formula, double width) {
        return text().wrap(formula.left(), formula.right().isEmpty() ? width : 0.7 * width);
    }

    /** The left side ends at {@code column}, and the "=" follows it. */
    private Drawing formula(Block.Formula formula, double column, double width) {
        Drawing left = leftSide(formula, width);
        if (formula.right().isEmpty()) {
            return left;
        }
        Drawing drawing = new Drawing();
        drawing.place(left, column - left.width(), 0);
        double x = column == 0 ? 0 : column + 0.3 * size;
        double lastLine = Math.max(0, left.height() - SpanLayout.LINE_HEIGHT * size);
        drawing.place(text().wrap(formula.right(), width - x), x, lastLine);
        return drawing;
    }

    private Drawing figure(Block.Figure figure, double width) {
        if (figure.bitmap().isEmpty()) {
            Span description = new Span(figure.description(), Set.of(Span.Style.ITALIC), Optional.empty());
            return new SpanLayout(size, palette.muted()).wrap(List.of(description), width);
        }
        Bitmap bitmap = figure.bitmap().get();
        double scale = Math.min(width / bitmap.width(), figureHeight / bitmap.height());
        Box box = new Box(0, 0, scale * bitmap.width(), scale * bitmap.height());
        Drawing drawing = new Drawing();
        drawing.add(new Shape.Image(box, bitmap, figure.description()));
        drawing.growTo(box.width(), box.height());
        return drawing;
    }
}
