package hanoi.ui.canvas;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.Typeface;
import hanoi.support.Bitmap;
import hanoi.support.Cache;
import hanoi.ui.state.Fonts;
import java.io.ByteArrayInputStream;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;

/** Paints shapes on a canvas. */
public record CanvasRenderer(GraphicsContext canvas) implements Shape.Renderer {
    /** How far a slanted letter leans, for each pixel of its height. */
    private static final double SLANT = 0.2;

    private static final Cache<Bitmap, Image> IMAGES =
            new Cache<>(8, bitmap -> new Image(new ByteArrayInputStream(bitmap.bytes())));

    public static Color colour(Rgb colour) {
        return Color.rgb(colour.red(), colour.green(), colour.blue());
    }

    @Override
    public void paint(Shape.RoundRect rect) {
        Box box = rect.bounds();
        canvas.setFill(colour(rect.colour()));
        canvas.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * rect.radius(), 2 * rect.radius());
    }

    @Override
    public void paint(Shape.Polygon polygon) {
        trace(polygon.points());
        canvas.setFill(colour(polygon.colour()));
        canvas.fill();
    }

    @Override
    public void paint(Shape.Line line) {
        trace(line.points());
        canvas.setStroke(colour(line.colour()));
        canvas.setLineWidth(line.width());
        canvas.setLineCap(StrokeLineCap.ROUND);
        canvas.setLineJoin(StrokeLineJoin.ROUND);
        canvas.setLineDashes(line.dash() > 0 ? new double[] {line.dash()} : new double[0]);
        canvas.stroke();
    }

    @Override
    public void paint(Shape.Text text) {
        canvas.setFill(colour(text.style().colour()));
        canvas.setFont(Fonts.of(text.style(), text.text()));
        canvas.setTextAlign(
                switch (text.align()) {
                    case LEFT -> TextAlignment.LEFT;
                    case CENTRE -> TextAlignment.CENTER;
                    case RIGHT -> TextAlignment.RIGHT;
                });
        // Chinese fonts have no italics, and JavaFX does not slant them by itself.
        boolean slants = text.style().typeface().isItalic() && Typeface.needsChineseFont(text.text());
        if (slants) {
            canvas.save();
            canvas.transform(1, 0, -SLANT, 1, SLANT * text.baseline(), 0);
        }
        canvas.fillText(text.text(), text.anchor().x(), text.baseline(), text.width());
        if (slants) {
            canvas.restore();
        }
    }

    @Override
    public void paint(Shape.Image image) {
        Image decoded = IMAGES.get(image.bitmap());
        if (decoded.isError()) {
            image.standIn().forEach(shape -> shape.render(this));
            return;
        }
        Box box = image.bounds();
        paint(new Shape.RoundRect(box, 0, image.colour()));
        canvas.drawImage(decoded, box.x(), box.y(), box.width(), box.height());
    }

    private void trace(List<Point> points) {
        canvas.beginPath();
        canvas.moveTo(points.get(0).x(), points.get(0).y());
        for (Point point : points.subList(1, points.size())) {
            canvas.lineTo(point.x(), point.y());
        }
    }
}
