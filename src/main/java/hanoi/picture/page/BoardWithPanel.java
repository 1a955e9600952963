package hanoi.picture.page;

import hanoi.lesson.Slide;
import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import hanoi.picture.panel.Panel;
import hanoi.picture.panel.TreePanel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays out the board, with an optional panel beside it, as one picture for export. */
public record BoardWithPanel(Appearance appearance, Optional<Panel> panel, int width, int height) {
    private static final double SOURCE_SHARE = 0.4;
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 540;

    public BoardWithPanel {
        appearance = appearance.withoutControls();
    }

    /**
     * Draws a picture in the proportions of {@code width} and {@code height}. If they are small, the picture is drawn
     * larger, for the caller to scale down.
     */
    public Picture draw(Workspace workspace) {
        return draw(workspace, Optional.empty());
    }

    /** Like {@link #draw(Workspace)}, under the title and words of a lesson's {@code slide}. */
    public Picture draw(Workspace workspace, Optional<Slide> slide) {
        double zoom = Math.max(1, Math.max(MIN_WIDTH / width, MIN_HEIGHT / height));
        double pictureWidth = width * zoom;
        double pictureHeight = height * zoom;
        if (panel.isEmpty()) {
            return Board.draw(workspace, slide, appearance, pictureWidth, pictureHeight);
        }
        double split = Math.rint(pictureWidth * (1 - share(workspace, panel.get())));
        Picture panelPicture = panel.get().draw(workspace, appearance, pictureWidth - split, pictureHeight);
        List<Shape> shapes = new ArrayList<>(
                Board.draw(workspace, slide, appearance, split, pictureHeight).shapes());
        shapes.add(new Shape.RoundRect(
                new Box(split, 0, panelPicture.width(), pictureHeight), 0, panelPicture.background()));
        shapes.add(new Shape.RoundRect(
                new Box(split, 0, pictureHeight / MIN_HEIGHT, pictureHeight),
                0,
                appearance.palette().border()));
        panelPicture.shapes().forEach(shape -> shapes.add(shape.moved(split, 0)));
        return new Picture(pictureWidth, pictureHeight, appearance.palette().background(), shapes);
    }

    /** The fraction of the width that {@code panel} takes. */
    static double share(Workspace workspace, Panel panel) {
        double usual = workspace.mode().id() == ModeId.PROGRAM ? SOURCE_SHARE : Board.PANEL_SHARE;
        return panel instanceof TreePanel ? TreePanel.widthShare(workspace, usual) : usual;
    }
}
