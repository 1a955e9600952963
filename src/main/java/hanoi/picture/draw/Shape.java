package hanoi.picture.draw;

import java.util.List;

/**
 * One of the four kinds of shape that pictures are made of. Shapes are values, so two pictures can be compared to see
 * what changed.
 */
public sealed interface Shape {
    /** A box that holds everything this shape paints. */
    Box bounds();

    Rgb colour();

    Shape movedRight(double distance);

    void render(Renderer renderer);

    private static List<Point> moved(List<Point> points, double distance) {
        return points.stream().map(point -> point.plus(distance, 0)).toList();
    }

    /** Something that can paint shapes: a canvas, an image or a file. */
    interface Renderer {
        void paint(RoundRect rect);

        void paint(Polygon polygon);

        void paint(Line line);

        void paint(Text text);
    }

    /** A filled box with round corners, which is a circle if the radius is half of both sides. */
    record RoundRect(Box bounds, double radius, Rgb colour) implements Shape {
        public RoundRect {
            radius = Math.max(0, Math.min(radius, Math.min(bounds.width(), bounds.height()) / 2));
        }

        @Override
        public Shape movedRight(double distance) {
            return new RoundRect(
                    new Box(bounds.x() + distance, bounds.y(), bounds.width(), bounds.height()), radius, colour);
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
        public Shape movedRight(double distance) {
            return new Polygon(moved(points, distance), colour);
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
        public Shape movedRight(double distance) {
            return new Line(moved(points, distance), width, dash, colour);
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
        public Shape movedRight(double distance) {
            return new Text(text, anchor.plus(distance, 0), align, style);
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
