package hanoi.picture;

import hanoi.lesson.Lesson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The board, and perhaps a panel beside it, as one picture for a file. */
public record Slide(Look look, Optional<Panel> panel, int width, int height) {
    private static final double PANEL_SHARE = 0.33;
    private static final double LEAST_WIDTH = 960;
    private static final double LEAST_HEIGHT = 540;

    /** The picture has this slide's proportions. For a small slide it is larger, to be scaled down whole. */
    public Picture draw(Lesson lesson) {
        double zoom = Math.max(1, Math.max(LEAST_WIDTH / width, LEAST_HEIGHT / height));
        double across = width * zoom;
        double down = height * zoom;
        if (panel.isEmpty()) {
            return Board.draw(lesson, look, across, down);
        }
        double split = Math.rint(across * (1 - PANEL_SHARE));
        Picture side = panel.get().draw(lesson, look, across - split, down);
        List<Shape> shapes =
                new ArrayList<>(Board.draw(lesson, look, split, down).shapes());
        shapes.add(new Shape.Slab(new Box(split, 0, side.width(), down), 0, side.background()));
        shapes.add(new Shape.Slab(
                new Box(split, 0, down / LEAST_HEIGHT, down), 0, look.palette().border()));
        side.shapes().forEach(shape -> shapes.add(shape.movedRight(split)));
        return new Picture(across, down, look.palette().paper(), shapes, List.of());
    }
}
