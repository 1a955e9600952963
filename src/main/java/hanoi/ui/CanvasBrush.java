package hanoi.ui;

import hanoi.picture.Box;
import hanoi.picture.Ink;
import hanoi.picture.Point;
import hanoi.picture.Shape;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;

/** Paints shapes on a canvas. */
record CanvasBrush(GraphicsContext canvas) implements Shape.Brush {
    static Color colour(Ink ink) {
        return Color.rgb(ink.red(), ink.green(), ink.blue());
    }

    @Override
    public void paint(Shape.Slab slab) {
        Box box = slab.bounds();
        canvas.setFill(colour(slab.ink()));
        canvas.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * slab.radius(), 2 * slab.radius());
    }

    @Override
    public void paint(Shape.Polygon polygon) {
        trace(polygon.points());
        canvas.setFill(colour(polygon.ink()));
        canvas.fill();
    }

    @Override
    public void paint(Shape.Line line) {
        trace(line.points());
        canvas.setStroke(colour(line.ink()));
        canvas.setLineWidth(line.width());
        canvas.setLineCap(StrokeLineCap.ROUND);
        canvas.setLineJoin(StrokeLineJoin.ROUND);
        canvas.setLineDashes(line.dash() > 0 ? new double[] {line.dash()} : new double[0]);
        canvas.stroke();
    }

    @Override
    public void paint(Shape.Text text) {
        canvas.setFill(colour(text.type().ink()));
        canvas.setFont(Fonts.of(text.type(), text.text()));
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
