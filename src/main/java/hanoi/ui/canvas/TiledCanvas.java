package hanoi.ui.canvas;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/**
 * Shows a picture on a grid of canvases, and repaints only those whose shapes have changed. Without a GPU, the time for
 * a frame depends on the area repainted, and JavaFX repaints a whole canvas for any change to it.
 */
final class TiledCanvas extends Group {
    private static final int TILE_SIZE = 192;

    /**
     * Tiles overlap by this many pixels, or seams would show on a screen with fractional scaling. Antialiasing also
     * spreads a shape this far past its bounds.
     */
    private static final int OVERLAP = 2;

    private final List<Canvas> canvases = new ArrayList<>();
    private List<List<Shape>> painted = List.of();
    private Picture picture = new Picture(0, 0, Rgb.WHITE, List.of());

    TiledCanvas() {
        setManaged(false);
    }

    Picture picture() {
        return picture;
    }

    void show(Picture next) {
        int columns = (int) Math.ceil(next.width() / TILE_SIZE);
        int rows = (int) Math.ceil(next.height() / TILE_SIZE);
        boolean repaintAll = next.width() != picture.width()
                || next.height() != picture.height()
                || !next.background().equals(picture.background());
        picture = next;
        if (repaintAll) {
            createTiles(columns, rows);
        }
        List<List<Shape>> wanted = shapesByTile(columns, rows);
        for (int i = 0; i < wanted.size(); i++) {
            if (repaintAll || !wanted.get(i).equals(painted.get(i))) {
                paint(canvases.get(i), wanted.get(i));
            }
        }
        painted = wanted;
    }

    private void createTiles(int columns, int rows) {
        while (canvases.size() < columns * rows) {
            canvases.add(new Canvas());
        }
        canvases.subList(columns * rows, canvases.size()).clear();
        for (int i = 0; i < canvases.size(); i++) {
            int x = i % columns * TILE_SIZE;
            int y = i / columns * TILE_SIZE;
            Canvas canvas = canvases.get(i);
            canvas.relocate(x, y);
            canvas.setWidth(Math.min(TILE_SIZE + OVERLAP, picture.width() - x));
            canvas.setHeight(Math.min(TILE_SIZE + OVERLAP, picture.height() - y));
        }
        getChildren().setAll(canvases);
    }

    /** For each tile, the shapes that touch it. */
    private List<List<Shape>> shapesByTile(int columns, int rows) {
        List<List<Shape>> byTile = new ArrayList<>();
        canvases.forEach(canvas -> byTile.add(new ArrayList<>()));
        for (Shape shape : picture.shapes()) {
            Box box = shape.bounds().grown(2.0 * OVERLAP);
            for (int row = Math.max(0, (int) (box.y() / TILE_SIZE));
                    row < rows && row * TILE_SIZE < box.bottom();
                    row++) {
                for (int column = Math.max(0, (int) (box.x() / TILE_SIZE));
                        column < columns && column * TILE_SIZE < box.right();
                        column++) {
                    byTile.get(row * columns + column).add(shape);
                }
            }
        }
        return byTile;
    }

    private void paint(Canvas canvas, List<Shape> shapes) {
        GraphicsContext context = canvas.getGraphicsContext2D();
        // Filling all of an untransformed canvas also drops the commands that it has not yet drawn.
        context.setTransform(1, 0, 0, 1, 0, 0);
        context.setFill(CanvasRenderer.colour(picture.background()));
        context.fillRect(0, 0, Math.ceil(canvas.getWidth()), Math.ceil(canvas.getHeight()));
        context.translate(-canvas.getLayoutX(), -canvas.getLayoutY());
        CanvasRenderer renderer = new CanvasRenderer(context);
        shapes.forEach(shape -> shape.render(renderer));
    }
}
