package hanoi.picture.draw;

import java.util.List;

/** A rectangle with horizontal and vertical sides. Its top left corner is at {@code x}, {@code y}. */
public record Box(double x, double y, double width, double height) {
    public static Box around(Point centre, double width, double height) {
        return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    static Box enclosing(List<Point> points) {
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (Point point : points) {
            left = Math.min(left, point.x());
            top = Math.min(top, point.y());
            right = Math.max(right, point.x());
            bottom = Math.max(bottom, point.y());
        }
        return new Box(left, top, right - left, bottom - top);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public Box moved(double dx, double dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    /** Larger by {@code margin} on every side, or smaller if that is negative. */
    public Box grown(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** The part of this box below the y coordinate {@code top}. */
    public Box below(double top) {
        return new Box(x, top, width, bottom() - top);
    }

    /** The smallest box that holds both. */
    public Box union(Box other) {
        return enclosing(List.of(
                new Point(x, y),
                new Point(right(), bottom()),
                new Point(other.x, other.y),
                new Point(other.right(), other.bottom())));
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
    }

    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
}
