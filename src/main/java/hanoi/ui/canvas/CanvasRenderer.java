package hanoi.ui.canvas;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.ui.state.Fonts;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;

/** Paints shapes on a canvas. */
public record CanvasRenderer(GraphicsContext canvas) implements Shape.Renderer {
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
        canvas.fillText(text.text(), text.anchor().x(), text.baseline(), text.width());
    }

    private void trace(List<Point> points) {
        canvas.beginPath();
        canvas.moveTo(points.get(0).x(), points.get(0).y());
        for (Point point : points.subList(1, points.size())) {
            canvas.lineTo(point.x(), point.y());
        }
    }
}
