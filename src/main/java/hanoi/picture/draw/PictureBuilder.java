package hanoi.picture.draw;

import hanoi.mode.Workspace;
import hanoi.model.PegNames;
import hanoi.picture.draw.Shape.Align;
import hanoi.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Collects shapes to make a {@link Picture}.
 *
 * <pre>{@code
 * PictureBuilder builder = new PictureBuilder(400, 300, 1, appearance);
 * Point centre = new Point(200, 150);
 * builder.dot(centre, 20 * builder.unit, Rgb.BLACK);
 * builder.centred("A", centre, builder.style(Typeface.BOLD, 16, Rgb.WHITE));
 * Picture picture = builder.build(Rgb.WHITE); // two shapes on white
 * }</pre>
 *
 * <p>Coordinates are in pixels. Painters write lengths as multiples of {@link #unit}, so that a drawing and its text
 * grow with the space available.
 */
public final class PictureBuilder {
    public final double width;
    public final double height;
    public final double unit;
    public final Palette palette;
    public final Messages messages;
    public final boolean hasControls;

    private final List<Shape> shapes = new ArrayList<>();
    private final List<Picture.Hotspot> hotspots = new ArrayList<>();
    private final List<Picture.Track> tracks = new ArrayList<>();

    public PictureBuilder(double width, double height, double unit, Appearance appearance) {
        this.width = width;
        this.height = height;
        this.unit = unit;
        palette = appearance.palette();
        messages = appearance.messages();
        hasControls = appearance.hasControls();
    }

    /** A text style whose font size is {@code units} times {@link #unit}. */
    public TextStyle style(Typeface typeface, double units, Rgb colour) {
        return new TextStyle(typeface, units * unit, colour);
    }

    /** The pegs' names if each is at most {@code width} wide in {@code style}, and otherwise their short forms. */
    public PegNames pegNamesWithin(double width, TextStyle style) {
        PegNames names = messages.notation().pegs();
        return names.names().stream().allMatch(name -> style.width(name) <= width) ? names : names.shortened();
    }

    public void add(List<Shape> more) {
        shapes.addAll(more);
    }

    public void roundRect(Box box, double radius, Rgb colour) {
        shapes.add(new Shape.RoundRect(box, radius, colour));
    }

    /** Draws a rounded rectangle with a border. */
    public void card(Box box, double radius, Rgb fill, Rgb border, double thickness) {
        roundRect(box, radius, border);
        roundRect(box.grown(-thickness), radius - thickness, fill);
    }

    public void dot(Point centre, double radius, Rgb colour) {
        roundRect(Box.around(centre, 2 * radius, 2 * radius), radius, colour);
    }

    public void polygon(Rgb colour, Point... points) {
        shapes.add(new Shape.Polygon(List.of(points), colour));
    }

    public void line(double thickness, Rgb colour, Point... points) {
        line(thickness, 0, colour, List.of(points));
    }

    public void line(double thickness, double dash, Rgb colour, List<Point> points) {
        shapes.add(new Shape.Line(points, thickness, dash, colour));
    }

    /** Draws the head of an arrow that arrives at {@code tip} from the direction of {@code tail}. */
    public void arrowhead(Point tail, Point tip, double size, double thickness, Rgb colour) {
        Point back = tip.towards(tail, size / tip.distanceTo(tail));
        double dx = (tip.y() - back.y()) * 0.75;
        double dy = (back.x() - tip.x()) * 0.75;
        line(thickness, colour, back.plus(dx, dy), tip, back.plus(-dx, -dy));
    }

    public void tick(Point centre, double size, Rgb colour) {
        line(
                size / 5,
                colour,
                centre.plus(-size / 2, 0),
                centre.plus(-size / 7, size * 0.36),
                centre.plus(size / 2, -size * 0.36));
    }

    public void cross(Point centre, double size, Rgb colour) {
        line(size / 4, colour, centre.plus(-size / 2, -size / 2), centre.plus(size / 2, size / 2));
        line(size / 4, colour, centre.plus(-size / 2, size / 2), centre.plus(size / 2, -size / 2));
    }

    public void text(String text, double x, double y, TextStyle style) {
        text(text, new Point(x, y), Align.LEFT, style);
    }

    public void centredText(String text, Point centre, TextStyle style) {
        text(text, centre, Align.CENTRE, style);
    }

    public void text(String text, Point anchor, Align align, TextStyle style) {
        if (!text.isBlank()) {
            shapes.add(new Shape.Text(text, anchor, align, style));
        }
    }

    /** Draws the small title of a section of a panel. */
    public void heading(String text, double x, double y) {
        text(text, x + 2 * unit, y, style(Typeface.BOLD, 12.5, palette.muted()));
    }

    /**
     * Draws {@code text}, wrapped to the width of {@code area} and starting at its top. Returns the y below the last
     * line.
     */
    public double paragraph(String text, Box area, TextStyle style) {
        double y = area.y();
        for (String line : style.wrap(text, area.width() - 4 * unit)) {
            text(line, area.x() + 2 * unit, y + 0.7 * style.size(), style);
            y += 1.4 * style.size();
        }
        return y;
    }

    public double paragraphHeight(String text, double width, TextStyle style) {
        return 1.4 * style.size() * style.wrap(text, width - 4 * unit).size();
    }

    public Rgb verdictColour(boolean good) {
        return good ? palette.good() : palette.bad();
    }

    /** Draws a tick in a green circle, or a cross in a red one. */
    public void verdictIcon(Point centre, double radius, boolean good) {
        Rgb colour = verdictColour(good);
        dot(centre, radius, colour);
        if (good) {
            tick(centre, 1.07 * radius, colour.textColour());
        } else {
            cross(centre, 0.8 * radius, colour.textColour());
        }
    }

    /** Draws the background of the current row of a list, with a bar at its left so that colour is not the only cue. */
    public void highlightedRow(Box row, Rgb fill, Rgb bar) {
        roundRect(row, 0, fill);
        roundRect(new Box(row.x(), row.y(), 4 * unit, row.height()), 0, bar);
    }

    /** Draws the background of a row that is wrong. It has the current row's bar only if it {@code isCurrent}. */
    public void faultyRow(Box row, boolean isCurrent) {
        Rgb fill = palette.bad().mixedWith(palette.background(), 0.86);
        highlightedRow(row, fill, isCurrent ? palette.bad() : fill);
    }

    public void hotspot(Box box, Supplier<String> tip, Consumer<Workspace> action) {
        hotspots.add(new Picture.Hotspot(box, tip, action));
    }

    public void track(Box box, BiConsumer<Workspace, Point> action) {
        tracks.add(new Picture.Track(box, action));
    }

    public Picture build(Rgb background) {
        return new Picture(width, height, background, List.copyOf(shapes), List.copyOf(hotspots), List.copyOf(tracks));
    }
}
