package hanoi.picture.draw;

import hanoi.support.Bitmap;
import java.util.List;

/**
 * One of the five kinds of shape that pictures are made of. Shapes are values, so two pictures can be compared to see
 * what changed.
 */
public sealed interface Shape {
    /** A box that holds everything this shape paints. */
    Box bounds();

    Rgb colour();

    Shape moved(double dx, double dy);

    void render(Renderer renderer);

    private static List<Point> movedAll(List<Point> points, double dx, double dy) {
        return points.stream().map(point -> point.plus(dx, dy)).toList();
    }

    /** Something that can paint shapes: a canvas, an image or a file. */
    interface Renderer {
        void paint(RoundRect rect);

        void paint(Polygon polygon);

        void paint(Line line);

        void paint(Text text);

        void paint(Image image);
    }

    /** A filled box with round corners, which is a circle if the radius is half of both sides. */
    record RoundRect(Box bounds, double radius, Rgb colour) implements Shape {
        public RoundRect {
            radius = Math.max(0, Math.min(radius, Math.min(bounds.width(), bounds.height()) / 2));
        }

        @Override
        public Shape moved(double dx, double dy) {
            return new RoundRect(bounds.moved(dx, dy), radius, colour);
        }

        @Override
        public void render(Renderer renderer) {
            renderer.paint(this);
        }
    }

    record Polygon(List<Point> points, Rgb colour) implements Shape {
        @Override
        public Box bounds() {
            return Box.enclosing(points);
        }

        @Override
        public Shape moved(double dx, double dy) {
            return new Polygon(movedAll(points, dx, dy), colour);
        }

        @Override
        public void render(Renderer renderer) {
            renderer.paint(this);
        }
    }

    /**
     * A line through points, with round ends and joins. Dashes and gaps are {@code dash} long; 0 means a solid line.
     */
    record Line(List<Point> points, double width, double dash, Rgb colour) implements Shape {
        @Override
        public Box bounds() {
            return Box.enclosing(points).grown(width / 2);
        }

        @Override
        public Shape moved(double dx, double dy) {
            return new Line(movedAll(points, dx, dy), width, dash, colour);
        }

        @Override
        public void render(Renderer renderer) {
            renderer.paint(this);
        }
    }

    /** One line of text. The anchor's y is half way up the capital letters. */
    record Text(String text, Point anchor, Align align, TextStyle style) implements Shape {
        public double baseline() {
            return anchor.y() + 0.36 * style.size();
        }

        @Override
        public Rgb colour() {
            return style.colour();
        }

        @Override
        public Shape moved(double dx, double dy) {
            return new Text(text, anchor.plus(dx, dy), align, style);
        }

        /** The width reserved for the text. A renderer whose font turns out wider squeezes the text to fit. */
        public double width() {
            return style.width(text) + 0.05 * style.size();
        }

        @Override
        public Box bounds() {
            double width = width();
            return new Box(
                    anchor.x() - width * align.share(), anchor.y() - 0.65 * style.size(), width, 1.3 * style.size());
        }

        @Override
        public void render(Renderer renderer) {
            renderer.paint(this);
        }
    }

    /** A PNG or JPEG picture, stretched to fill its box. */
    record Image(Box bounds, Bitmap bitmap, String description) implements Shape {
        /** What shows through a transparent picture. Most are drawn for paper, and would be lost on a dark theme. */
        public static final Rgb PAPER = Rgb.WHITE;

        @Override
        public Rgb colour() {
            return PAPER;
        }

        /** What a renderer paints in its place if the file turns out to be damaged. */
        public List<Shape> standIn() {
            TextStyle style = new TextStyle(Typeface.ITALIC, Math.min(bounds.width(), bounds.height()) / 12, Rgb.BLACK);
            String text = style.clip(description, 0.95 * bounds.width());
            return List.of(new RoundRect(bounds, 0, PAPER), new Text(text, bounds.centre(), Align.CENTRE, style));
        }

        @Override
        public Shape moved(double dx, double dy) {
            return new Image(bounds.moved(dx, dy), bitmap, description);
        }

        @Override
        public void render(Renderer renderer) {
            renderer.paint(this);
        }
    }

    /** Which part of a text is at its anchor. */
    enum Align {
        LEFT,
        CENTRE,
        RIGHT;

        /** The fraction of the text's width that lies to the left of the anchor. */
        public double share() {
            return this == LEFT ? 0 : this == CENTRE ? 0.5 : 1;
        }
    }
}
