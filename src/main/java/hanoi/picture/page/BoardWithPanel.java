package hanoi.picture.page;

import hanoi.mode.Workspace;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import hanoi.picture.panel.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The board, and perhaps a panel beside it, as one picture for a file. */
public record BoardWithPanel(Appearance appearance, Optional<Panel> panel, int width, int height) {
    private static final double PANEL_SHARE = 0.33;
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 540;

    /** The picture has this slide's proportions. For a small slide it is larger, to be scaled down whole. */
    public Picture draw(Workspace workspace) {
        double zoom = Math.max(1, Math.max(MIN_WIDTH / width, MIN_HEIGHT / height));
        double across = width * zoom;
        double down = height * zoom;
        if (panel.isEmpty()) {
            return Board.draw(workspace, appearance, across, down);
        }
        double split = Math.rint(across * (1 - PANEL_SHARE));
        Picture side = panel.get().draw(workspace, appearance, across - split, down);
        List<Shape> shapes =
                new ArrayList<>(Board.draw(workspace, appearance, split, down).shapes());
        shapes.add(new Shape.RoundRect(new Box(split, 0, side.width(), down), 0, side.background()));
        shapes.add(new Shape.RoundRect(
                new Box(split, 0, down / MIN_HEIGHT, down),
                0,
                appearance.palette().border()));
        side.shapes().forEach(shape -> shapes.add(shape.movedRight(split)));
        return new Picture(across, down, appearance.palette().background(), shapes, List.of());
    }
}
