package hanoi.picture.board;

import hanoi.model.Colour;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;

/**
 * Draws a tray as a rounded bar labelled with its size. A coloured tray also gets a symbol (dot, triangle or square),
 * so that colours can be told apart in a photocopy and by colour-blind readers.
 */
public record TrayPainter(PictureBuilder picture, int sizes) {
    /** On a tray thinner than this many pixels, a number cannot be read. */
    private static final double MIN_LABELLED_THICKNESS = 11;

    private static final double MIN_CONTRAST = 4.5;
    private static final double NEARLY_GONE = 0.7;

    static boolean isLabelled(double thickness) {
        return thickness >= MIN_LABELLED_THICKNESS;
    }

    Rgb colour(Tray tray) {
        return picture.palette.tray(tray, sizes);
    }

    /** Draws the tray in {@code box}, faded by {@code fade} from 0 (not at all) to 1 (invisible). */
    void draw(Tray tray, Box box, double fade) {
        Rgb background = picture.palette.background();
        Rgb colour = colour(tray).mixedWith(background, fade);
        double thickness = box.height();
        if (!isLabelled(thickness)) {
            drawUnlabelled(box, colour);
            return;
        }
        Box body = new Box(box.x(), box.y() + thickness * 0.025, box.width(), thickness * 0.95);
        double radius = thickness * 0.4;
        picture.card(
                body,
                radius,
                colour,
                colour(tray).mixedWith(Rgb.BLACK, 0.2).mixedWith(background, fade),
                Math.max(1, thickness * 0.025));
        picture.roundRect(
                new Box(body.x() + radius, body.y() + thickness * 0.09, body.width() - 2 * radius, thickness * 0.08),
                thickness,
                colour(tray).mixedWith(Rgb.WHITE, 0.3).mixedWith(background, fade));
        double size = Math.max(thickness * 0.58, Math.min(thickness * 0.86, 15 * picture.unit));
        drawLabel(
                tray,
                box.centre().plus(0, thickness * 0.02),
                Math.min(size, box.width() * 0.9 / labelWidth(tray, 1)),
                labelColour(colour, fade));
    }

    /** The colour of a tray's label. It fades with the tray, but stays readable until the tray is almost invisible. */
    private static Rgb labelColour(Rgb colour, double fade) {
        Rgb faded = colour.textColour().mixedWith(colour, Math.pow(fade, 3));
        return fade > NEARLY_GONE || faded.contrast(colour) >= MIN_CONTRAST ? faded : colour.textColour();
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
        return labelWidth(new Tray(sizes, tray.colour()), height * 0.68) + height * 0.9;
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
