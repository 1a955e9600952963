package hanoi.picture.panel;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.util.List;

/** A table of move counts. The first column numbers the rows, and the others are aligned on the right. */
record CountTable(PictureBuilder picture, Box area, List<String> headings) {
    private static final double ROW_HEIGHT = 25;

    /** How a row stands out. */
    enum Emphasis {
        NONE,
        BOLD,
        HIGHLIGHTED
    }

    int rowsThatFit() {
        return Math.max(0, (int) (area.height() / (ROW_HEIGHT * picture.unit)) - 1);
    }

    void drawHeadings() {
        drawCells(headings, area.y() + 8 * picture.unit, picture.style(Typeface.BOLD, 12.5, picture.palette.muted()));
    }

    void drawRow(int row, List<String> cells, Emphasis emphasis) {
        double height = ROW_HEIGHT * picture.unit;
        Box line = new Box(area.x(), area.y() + height * (row + 0.9), area.width(), height);
        if (emphasis == Emphasis.HIGHLIGHTED) {
            picture.highlightedRow(line, picture.palette.highlight(), picture.palette.accent());
        }
        Typeface typeface = emphasis == Emphasis.NONE ? Typeface.REGULAR : Typeface.BOLD;
        drawCells(cells, line.centre().y(), picture.style(typeface, 16, picture.palette.text()));
    }

    private void drawCells(List<String> cells, double y, TextStyle style) {
        double padding = 12 * picture.unit;
        double width = (area.width() - 4.5 * padding) / (cells.size() - 1);
        picture.text(cells.get(0), area.x() + padding, y, style);
        for (int column = 1; column < cells.size(); column++) {
            String cell = cells.get(column);
            Point right = new Point(area.right() - padding - (cells.size() - 1 - column) * width, y);
            picture.text(cell, right, Shape.Align.RIGHT, style.shrunkToFit(cell, width - padding / 2));
        }
    }
}
