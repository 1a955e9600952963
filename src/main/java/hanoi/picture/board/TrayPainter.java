package hanoi.picture.board;

import hanoi.model.Colour;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;

/** Draws trays: a slab with its size, and its colour's mark, which survives a photocopier and colour blindness. */
public record TrayPainter(PictureBuilder picture, int sizes) {
    /** In a slab thinner than this many pixels, a number cannot be read. */
    private static final double THINNEST_LABELLED = 11;

    private static final double READABLE = 4.5;
    private static final double NEARLY_GONE = 0.7;

    static boolean isLabelled(double thickness) {
        return thickness >= THINNEST_LABELLED;
    }

    Rgb colour(Tray tray) {
        return picture.palette.tray(tray, sizes);
    }

    /** The tray in {@code box}, faded by {@code fade} from 0 (not at all) to 1 (gone). */
    void draw(Tray tray, Box box, double fade) {
        Rgb paper = picture.palette.background();
        Rgb colour = colour(tray).mixedWith(paper, fade);
        double thickness = box.height();
        if (!isLabelled(thickness)) {
            plain(box, colour);
            return;
        }
        Box body = new Box(box.x(), box.y() + thickness * 0.025, box.width(), thickness * 0.95);
        double radius = thickness * 0.4;
        picture.card(
                body,
                radius,
                colour,
                colour(tray).mixedWith(Rgb.BLACK, 0.2).mixedWith(paper, fade),
                Math.max(1, thickness * 0.025));
        picture.roundRect(
                new Box(body.x() + radius, body.y() + thickness * 0.09, body.width() - 2 * radius, thickness * 0.08),
                thickness,
                colour(tray).mixedWith(Rgb.WHITE, 0.3).mixedWith(paper, fade));
        double size = Math.max(thickness * 0.58, Math.min(thickness * 0.86, 15 * picture.unit));
        label(
                tray,
                box.centre().plus(0, thickness * 0.02),
                Math.min(size, box.width() * 0.9 / labelWidth(tray, 1)),
                lettering(colour, fade));
    }

    /** Fades with its tray, but stays readable until the tray is all but gone. */
    private static Rgb lettering(Rgb colour, double fade) {
        Rgb faded = colour.textColour().mixedWith(colour, Math.pow(fade, 3));
        return fade > NEARLY_GONE || faded.contrast(colour) >= READABLE ? faded : colour.textColour();
    }

    /** A slab with no lettering. Gaps are left out between very thin ones, where they would shimmer. */
    private void plain(Box box, Rgb colour) {
        double gap = box.height() >= 4 ? Math.max(0.3, box.height() * 0.04) : -0.25;
        picture.roundRect(
                new Box(box.x(), box.y() + gap, box.width(), box.height() - 2 * gap), box.height() * 0.45, colour);
    }

    /** A small tray of standard width, which names a tray in a list or beside a slab too thin to name itself. */
    public void chip(Tray tray, Point centre, double height) {
        picture.roundRect(Box.around(centre, chipWidth(tray, height), height), height * 0.4, colour(tray));
        label(tray, centre, height * 0.68, colour(tray).textColour());
    }

    public double chipWidth(Tray tray, double height) {
        return labelWidth(new Tray(sizes, tray.colour()), height * 0.68) + height * 0.9;
    }

    /** The mark and the size, centred together. */
    void label(Tray tray, Point centre, double size, Rgb colour) {
        String number = Integer.toString(tray.size());
        TextStyle style = new TextStyle(Typeface.BOLD, size, colour);
        double half = labelWidth(tray, size) / 2;
        mark(tray.colour(), centre.plus(-half + size * 0.32, 0), size * 0.32, colour);
        picture.centred(number, centre.plus(half - style.width(number) / 2, 0), style);
    }

    double labelWidth(Tray tray, double size) {
        return size * (Typeface.BOLD.width(Integer.toString(tray.size())) + (tray.colour() == Colour.PLAIN ? 0 : 0.98));
    }

    void mark(Colour which, Point centre, double radius, Rgb colour) {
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
