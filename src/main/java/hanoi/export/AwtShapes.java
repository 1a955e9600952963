package hanoi.export;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Converts shapes to AWT outlines, from which both images and PDFs are drawn. */
final class AwtShapes {
    private AwtShapes() {}

    static java.awt.Shape of(Shape.RoundRect rect) {
        Box box = rect.bounds();
        return new RoundRectangle2D.Double(
                box.x(), box.y(), box.width(), box.height(), 2 * rect.radius(), 2 * rect.radius());
    }

    static java.awt.Shape through(List<Point> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.subList(1, points.size()).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}
