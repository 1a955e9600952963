package hanoi.picture.words;

import hanoi.lesson.words.Block;
import hanoi.lesson.words.Span;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out a table, with bold headings and a rule under each row. One that is too wide shrinks a little, and then wraps. */
record TableLayout(double size, Palette palette) {
    /** The space at each side of a cell's text, and above and below it, as fractions of the font size. */
    private static final double SIDE = 0.55;

    private static final double ABOVE = 0.16;
    private static final double MIN_SCALE = 0.65;

    Drawing layOut(Block.Table table, double width) {
        Drawing drawing = new Drawing();
        List<List<List<Span>>> rows = new ArrayList<>(drawing.firstOf(table.rows()));
        rows.set(0, rows.get(0).stream().map(SpanLayout::bold).toList());
        double[] wanted = IntStream.range(0, drawing.firstOf(table.alignments()).size())
                .mapToDouble(column -> wantedWidth(rows, column))
                .toArray();
        double em = Math.max(
                MIN_SCALE * size, Math.min(size, width / Arrays.stream(wanted).sum()));
        double widest = widestColumn(wanted, width / em);
        SpanLayout text = new SpanLayout(em, palette.text());
        for (int row = 0; row < rows.size(); row++) {
            double top = drawing.height() + ABOVE * em;
            double left = 0;
            for (int column = 0; column < wanted.length; column++) {
                double room = (Math.min(wanted[column], widest) - 2 * SIDE) * em;
                // The slack keeps a cell that fits exactly from being wrapped by a rounding error.
                Drawing cell = text.wrap(rows.get(row).get(column), room + 0.1 * em);
                double indent = share(table.alignments().get(column)) * (room - cell.width());
                drawing.place(cell, left + SIDE * em + indent, top);
                left += room + 2 * SIDE * em;
            }
            double bottom = Math.max(drawing.height(), top + SpanLayout.LINE_HEIGHT * em) + ABOVE * em;
            Box rule = new Box(0, bottom, left, (row == 0 ? 0.07 : 0.04) * em);
            drawing.add(new Shape.RoundRect(rule, 0, row == 0 ? palette.muted() : palette.border()));
            drawing.growTo(rule.right(), rule.bottom());
        }
        return drawing;
    }

    /** The width of a column in which nothing wraps, at font size 1. */
    private double wantedWidth(List<List<List<Span>>> rows, int column) {
        SpanLayout text = new SpanLayout(1, palette.text());
        return 2 * SIDE
                + rows.stream()
                        .mapToDouble(row -> text.wrap(row.get(column), Double.POSITIVE_INFINITY)
                                .width())
                        .max()
                        .orElse(0);
    }

    /** Narrow columns get what they want, and the others share the rest equally. */
    private static double widestColumn(double[] wanted, double width) {
        double[] sorted = Arrays.stream(wanted).sorted().toArray();
        double rest = width;
        for (int i = 0; i < sorted.length; i++) {
            double share = rest / (sorted.length - i);
            if (sorted[i] > share) {
                return Math.max(share, 2 * SIDE + 1);
            }
            rest -= sorted[i];
        }
        return width;
    }

    private static double share(Block.Table.Alignment alignment) {
        return switch (alignment) {
            case LEFT -> 0;
            case CENTRE -> 0.5;
            case RIGHT -> 1;
        };
    }
}
