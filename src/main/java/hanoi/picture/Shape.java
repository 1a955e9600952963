package hanoi.picture;

import java.util.List;

/** The four things that pictures are made of. Shapes are values, so two pictures can be compared to see what changed. */
public sealed interface Shape {
    /** A box that holds everything this shape paints. */
    Box bounds();

    Ink ink();

    Shape movedRight(double distance);

    void paintWith(Brush brush);

    private static List<Point> moved(List<Point> points, double distance) {
        return points.stream().map(point -> point.plus(distance, 0)).toList();
    }

    /** Something that can paint shapes: a canvas, an image or a file. */
    interface Brush {
        void paint(Slab slab);

        void paint(Polygon polygon);

        void paint(Line line);

        void paint(Text text);
    }

    /** A filled box with round corners, which is a circle if the radius is half of both sides. */
    record Slab(Box bounds, double radius, Ink ink) implements Shape {
        public Slab {
            radius = Math.max(0, Math.min(radius, Math.min(bounds.width(), bounds.height()) / 2));
        }

        @Override
        public Shape movedRight(double distance) {
            return new Slab(new Box(bounds.x() + distance, bounds.y(), bounds.width(), bounds.height()), radius, ink);
        }

        @Override
        public void paintWith(Brush brush) {
            brush.paint(this);
        }
    }

    record Polygon(List<Point> points, Ink ink) implements Shape {
        @Override
        public Box bounds() {
            return Box.enclosing(points);
        }

        @Override
        public Shape movedRight(double distance) {
            return new Polygon(moved(points, distance), ink);
        }

        @Override
        public void paintWith(Brush brush) {
            brush.paint(this);
        }
    }

    /** A line through points, with round ends and joins. Dashes and gaps are {@code dash} long, unless that is 0. */
    record Line(List<Point> points, double width, double dash, Ink ink) implements Shape {
        @Override
        public Box bounds() {
            return Box.enclosing(points).grown(width / 2);
        }

        @Override
        public Shape movedRight(double distance) {
            return new Line(moved(points, distance), width, dash, ink);
        }

        @Override
        public void paintWith(Brush brush) {
            brush.paint(this);
        }
    }

    /** One line of text. The anchor is level with the middle of its capitals. */
    record Text(String text, Point anchor, Align align, Type type) implements Shape {
        public double baseline() {
            return anchor.y() + 0.36 * type.size();
        }

        @Override
        public Ink ink() {
            return type.ink();
        }

        @Override
        public Shape movedRight(double distance) {
            return new Text(text, anchor.plus(distance, 0), align, type);
        }

        /** Painters squeeze the text to this, should their font be wider than expected. */
        public double width() {
            return type.width(text) + 0.05 * type.size();
        }

        @Override
        public Box bounds() {
            double width = width();
            return new Box(
                    anchor.x() - width * align.share(), anchor.y() - 0.65 * type.size(), width, 1.3 * type.size());
        }

        @Override
        public void paintWith(Brush brush) {
            brush.paint(this);
        }
    }

    /** Which part of a text is at its anchor. */
    enum Align {
        LEFT,
        CENTRE,
        RIGHT;

        /** How much of the text lies to the left of the anchor. */
        public double share() {
            return this == LEFT ? 0 : this == CENTRE ? 0.5 : 1;
        }
    }
}
