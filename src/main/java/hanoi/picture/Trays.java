package hanoi.picture;

import hanoi.model.Colour;
import hanoi.model.Tray;

/** Draws trays: a slab with its size, and its colour's mark, which survives a photocopier and colour blindness. */
record Trays(Sheet sheet, int sizes) {
    /** In a slab thinner than this many pixels, a number cannot be read. */
    private static final double THINNEST_LABELLED = 11;

    private static final double READABLE = 4.5;
    private static final double NEARLY_GONE = 0.7;

    static boolean isLabelled(double thickness) {
        return thickness >= THINNEST_LABELLED;
    }

    Ink ink(Tray tray) {
        return sheet.palette.tray(tray, sizes);
    }

    /** The tray in {@code box}, faded by {@code fade} from 0 (not at all) to 1 (gone). */
    void draw(Tray tray, Box box, double fade) {
        Ink paper = sheet.palette.paper();
        Ink ink = ink(tray).towards(paper, fade);
        double thickness = box.height();
        if (!isLabelled(thickness)) {
            plain(box, ink);
            return;
        }
        Box body = new Box(box.x(), box.y() + thickness * 0.025, box.width(), thickness * 0.95);
        double radius = thickness * 0.4;
        sheet.card(
                body,
                radius,
                ink,
                ink(tray).towards(Ink.BLACK, 0.2).towards(paper, fade),
                Math.max(1, thickness * 0.025));
        sheet.slab(
                new Box(body.x() + radius, body.y() + thickness * 0.09, body.width() - 2 * radius, thickness * 0.08),
                thickness,
                ink(tray).towards(Ink.WHITE, 0.3).towards(paper, fade));
        double size = Math.max(thickness * 0.58, Math.min(thickness * 0.86, 15 * sheet.unit));
        label(
                tray,
                box.centre().plus(0, thickness * 0.02),
                Math.min(size, box.width() * 0.9 / labelWidth(tray, 1)),
                lettering(ink, fade));
    }

    /** Fades with its tray, but stays readable until the tray is all but gone. */
    private static Ink lettering(Ink ink, double fade) {
        Ink faded = ink.lettering().towards(ink, Math.pow(fade, 3));
        return fade > NEARLY_GONE || faded.contrast(ink) >= READABLE ? faded : ink.lettering();
    }

    /** A slab with no lettering. Gaps are left out between very thin ones, where they would shimmer. */
    private void plain(Box box, Ink ink) {
        double gap = box.height() >= 4 ? Math.max(0.3, box.height() * 0.04) : -0.25;
        sheet.slab(new Box(box.x(), box.y() + gap, box.width(), box.height() - 2 * gap), box.height() * 0.45, ink);
    }

    /** A small tray of standard width, which names a tray in a list or beside a slab too thin to name itself. */
    void chip(Tray tray, Point centre, double height) {
        sheet.slab(Box.around(centre, chipWidth(tray, height), height), height * 0.4, ink(tray));
        label(tray, centre, height * 0.68, ink(tray).lettering());
    }

    double chipWidth(Tray tray, double height) {
        return labelWidth(new Tray(sizes, tray.colour()), height * 0.68) + height * 0.9;
    }

    /** The mark and the size, centred together. */
    void label(Tray tray, Point centre, double size, Ink ink) {
        String number = Integer.toString(tray.size());
        Type type = new Type(Face.BOLD, size, ink);
        double half = labelWidth(tray, size) / 2;
        mark(tray.colour(), centre.plus(-half + size * 0.32, 0), size * 0.32, ink);
        sheet.centred(number, centre.plus(half - type.width(number) / 2, 0), type);
    }

    double labelWidth(Tray tray, double size) {
        return size * (Face.BOLD.width(Integer.toString(tray.size())) + (tray.colour() == Colour.PLAIN ? 0 : 0.98));
    }

    void mark(Colour colour, Point centre, double radius, Ink ink) {
        switch (colour) {
            case BLUE -> sheet.dot(centre, radius, ink);
            case YELLOW ->
                sheet.polygon(
                        ink,
                        centre.plus(0, -1.1 * radius),
                        centre.plus(1.15 * radius, radius),
                        centre.plus(-1.15 * radius, radius));
            case RED -> sheet.slab(Box.around(centre, 1.85 * radius, 1.85 * radius), 0, ink);
            case PLAIN -> {}
        }
    }
}
