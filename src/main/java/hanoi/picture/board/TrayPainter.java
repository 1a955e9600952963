package hanoi.picture.board;

import hanoi.model.Colour;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Draws a tray as a rounded bar labelled with its size. A coloured tray also gets a symbol (dot, triangle or square),
 * so that colours can be told apart in a photocopy and by colour-blind readers.
 */
public record TrayPainter(PictureBuilder picture) {
    /** On a tray thinner than this many pixels, a number cannot be read. */
    private static final double MIN_LABELLED_THICKNESS = 11;

    /** Stripes thinner than this many pixels run together, and three colours look like brown. */
    private static final double MIN_STRIPE_THICKNESS = 3.5;

    static boolean isLabelled(double thickness) {
        return thickness >= MIN_LABELLED_THICKNESS;
    }

    private Rgb colour(Tray tray) {
        return picture.palette.tray(tray);
    }

    /**
     * Draws trays that lie on each other, given the box of each. Where they are too thin to be told apart, those of one
     * size share a row, side by side in a fixed order of colours.
     */
    void drawTower(List<Tray> tower, IntFunction<Box> boxAt) {
        int level = 0;
        while (level < tower.size()) {
            Box box = boxAt.apply(level);
            int count = 1;
            while (box.height() < MIN_STRIPE_THICKNESS
                    && level + count < tower.size()
                    && tower.get(level + count).size() == tower.get(level).size()) {

                count++;
            }
            Box row = count == 1 ? box : box.union(boxAt.apply(level + count - 1));
            List<Tray> inRow = tower.subList(level, level + count).stream()
                    .sorted(Comparator.comparing(Tray::colour))
                    .toList();
            for (int i = 0; i < count; i++) {
                Box part = new Box(row.x() + i * row.width() / count, row.y(), row.width() / count, row.height());
                if (count == 1) {
                    draw(tower.get(level), part);
                } else {
                    picture.roundRect(part.grown(0.3), 0, colour(inRow.get(i)));
                }
            }
            level += count;
        }
    }

    void draw(Tray tray, Box box) {
        Rgb colour = colour(tray);
        double thickness = box.height();
        if (!isLabelled(thickness)) {
            drawUnlabelled(box, colour);
            return;
        }
        Box body = body(box);
        picture.card(
                body,
                Math.min(thickness * 0.4, 20 * picture.unit),
                colour,
                colour.mixedWith(Rgb.BLACK, 0.2),
                Math.max(1, thickness * 0.025));
        double size =
                Math.max(Math.min(thickness * 0.55, 38 * picture.unit), Math.min(thickness * 0.94, 15 * picture.unit));
        drawLabel(tray, box.centre(), Math.min(size, box.width() * 0.95 / labelWidth(tray, 1)), colour.textColour());
    }

    /** Draws the outline that marks a tray as one of those being talked about. The tray is then drawn inside it. */
    Box drawOutline(Box box) {
        double width = Math.min(3 * picture.unit, box.height() * 0.11);
        picture.roundRect(
                box.grown(0.3 * width), Math.min(box.height() * 0.45, 23 * picture.unit), picture.palette.text());
        return box.grown(-0.6 * width);
    }

    private static Box body(Box box) {
        return new Box(box.x(), box.y() + box.height() * 0.025, box.width(), box.height() * 0.95);
    }

    /** Draws a tray with no label. Very thin trays have no gaps between them, because the gaps would shimmer. */
    private void drawUnlabelled(Box box, Rgb colour) {
        double gap = box.height() >= 4 ? Math.max(0.3, box.height() * 0.04) : -0.25;
        picture.roundRect(
                new Box(box.x(), box.y() + gap, box.width(), box.height() - 2 * gap), box.height() * 0.45, colour);
    }

    /**
     * Draws a small labelled tray of standard width, for use in a list or next to a tray too thin for its own label.
     */
    public void drawChip(Tray tray, Point centre, double height) {
        picture.roundRect(Box.around(centre, chipWidth(tray, height), height), height * 0.4, colour(tray));
        drawLabel(tray, centre, height * 0.68, colour(tray).textColour());
    }

    public double chipWidth(Tray tray, double height) {
        return labelWidth(tray, height * 0.68) + height * 0.9;
    }

    /** Draws the colour's symbol and the tray's size, centred together. */
    void drawLabel(Tray tray, Point centre, double size, Rgb colour) {
        String number = Integer.toString(tray.size());
        TextStyle style = new TextStyle(Typeface.BOLD, size, colour);
        double half = labelWidth(tray, size) / 2;
        drawColourSymbol(tray.colour(), centre.plus(-half + size * 0.32, 0), size * 0.32, colour);
        picture.centredText(number, centre.plus(half - style.width(number) / 2, 0), style);
    }

    double labelWidth(Tray tray, double size) {
        return size * (Typeface.BOLD.width(Integer.toString(tray.size())) + (tray.colour() == Colour.PLAIN ? 0 : 0.98));
    }

    void drawColourSymbol(Colour which, Point centre, double radius, Rgb colour) {
        switch (which) {
            case BLUE -> picture.dot(centre, radius, colour);
            case YELLOW ->
                picture.polygon(
                        colour,
                        centre.plus(0, -1.1 * radius),
                        centre.plus(1.15 * radius, radius),
                        centre.plus(-1.15 * radius, radius));
            case RED -> picture.roundRect(Box.around(centre, 1.85 * radius, 1.85 * radius), 0, colour);
            case PLAIN -> {}
        }
    }
}
