package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.picture.Shape.Align;
import hanoi.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A picture being drawn. Lengths are given in units, so that a drawing and its text grow with the room it has. */
final class Sheet {
    final double width;
    final double height;
    final double unit;
    final Palette palette;
    final Words words;

    private final List<Shape> shapes = new ArrayList<>();
    private final List<Picture.Spot> spots = new ArrayList<>();

    Sheet(double width, double height, double unit, Look look) {
        this.width = width;
        this.height = height;
        this.unit = unit;
        palette = look.palette();
        words = look.words();
    }

    Type type(Face face, double units, Ink ink) {
        return new Type(face, units * unit, ink);
    }

    void slab(Box box, double radius, Ink ink) {
        shapes.add(new Shape.Slab(box, radius, ink));
    }

    /** A slab with a border. */
    void card(Box box, double radius, Ink fill, Ink border, double thickness) {
        slab(box, radius, border);
        slab(box.grown(-thickness), radius - thickness, fill);
    }

    void dot(Point centre, double radius, Ink ink) {
        slab(Box.around(centre, 2 * radius, 2 * radius), radius, ink);
    }

    void polygon(Ink ink, Point... points) {
        shapes.add(new Shape.Polygon(List.of(points), ink));
    }

    void line(double thickness, Ink ink, Point... points) {
        line(thickness, 0, ink, List.of(points));
    }

    void line(double thickness, double dash, Ink ink, List<Point> points) {
        shapes.add(new Shape.Line(points, thickness, dash, ink));
    }

    /** The head of an arrow that arrives at {@code tip} from the direction of {@code tail}. */
    void arrowhead(Point tail, Point tip, double size, double thickness, Ink ink) {
        Point back = tip.towards(tail, size / tip.distanceTo(tail));
        double dx = (tip.y() - back.y()) * 0.75;
        double dy = (back.x() - tip.x()) * 0.75;
        line(thickness, ink, back.plus(dx, dy), tip, back.plus(-dx, -dy));
    }

    void tick(Point centre, double size, Ink ink) {
        line(
                size / 5,
                ink,
                centre.plus(-size / 2, 0),
                centre.plus(-size / 7, size * 0.36),
                centre.plus(size / 2, -size * 0.36));
    }

    void cross(Point centre, double size, Ink ink) {
        line(size / 4, ink, centre.plus(-size / 2, -size / 2), centre.plus(size / 2, size / 2));
        line(size / 4, ink, centre.plus(-size / 2, size / 2), centre.plus(size / 2, -size / 2));
    }

    void text(String text, double x, double y, Type type) {
        text(text, new Point(x, y), Align.LEFT, type);
    }

    void centred(String text, Point centre, Type type) {
        text(text, centre, Align.CENTRE, type);
    }

    void text(String text, Point anchor, Align align, Type type) {
        if (!text.isBlank()) {
            shapes.add(new Shape.Text(text, anchor, align, type));
        }
    }

    /** The small title of a part of a panel. */
    void heading(String text, double x, double y) {
        text(text, x + 2 * unit, y, type(Face.BOLD, 12.5, palette.muted()));
    }

    /** Wraps {@code text} from the top of {@code area}, and gives the y where it ends. */
    double paragraph(String text, Box area, Type type) {
        double y = area.y();
        for (String line : type.wrap(text, area.width() - 4 * unit)) {
            text(line, area.x() + 2 * unit, y + 0.7 * type.size(), type);
            y += 1.4 * type.size();
        }
        return y;
    }

    double paragraphHeight(String text, double width, Type type) {
        return 1.4 * type.size() * type.wrap(text, width - 4 * unit).size();
    }

    Ink verdictInk(boolean good) {
        return good ? palette.good() : palette.bad();
    }

    /** A tick in a green circle, or a cross in a red one. */
    void sign(Point centre, double radius, boolean good) {
        Ink ink = verdictInk(good);
        dot(centre, radius, ink);
        if (good) {
            tick(centre, 1.07 * radius, ink.lettering());
        } else {
            cross(centre, 0.8 * radius, ink.lettering());
        }
    }

    /** The background of the current row of a text, with a bar so that colour is not the only sign. */
    void litRow(Box row, Ink fill, Ink bar) {
        slab(row, 0, fill);
        slab(new Box(row.x(), row.y(), 4 * unit, row.height()), 0, bar);
    }

    void spot(Box box, Supplier<String> tip, Consumer<Lesson> action) {
        spots.add(new Picture.Spot(box, tip, action));
    }

    Picture on(Ink background) {
        return new Picture(width, height, background, List.copyOf(shapes), List.copyOf(spots));
    }
}
