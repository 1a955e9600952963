package hanoi.picture.page;

import hanoi.lesson.Slide;
import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.panel.Panel;
import hanoi.text.SlideParts;
import java.util.Locale;
import java.util.Optional;

/**
 * The sizes of a web page's pictures. Each is drawn once for each, because a picture for a monitor would be unreadable if it
 * were only shrunk to fit a phone. The words above the board are not in the picture, so that the browser can wrap them.
 */
public enum PageLayout {
    /** The panel is beside the board, and the two share the width. */
    WIDE(1280, 480, 660, 1.05),
    /** The panel is under the board. */
    NARROW(390, 300, 640, 0.75),
    /** A phone held sideways, or a zoomed page: the words, the board and the panel are three columns. */
    SHORT(600, 320, 370, 0.8);

    private static final double SHORT_PANEL_WIDTH = 316;

    private final double width;
    private final double boardHeight;
    private final double panelHeight;
    private final double unit;

    PageLayout(double width, double boardHeight, double panelHeight, double unit) {
        this.width = width;
        this.boardHeight = boardHeight;
        this.panelHeight = panelHeight;
        this.unit = unit;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Picture board(Workspace workspace, Optional<Slide> slide, Optional<Panel> panel, Appearance appearance) {
        double beside = slide.map(SlideParts::besideShare).orElse(0.0) * width;
        double taken = panel.map(shown -> panelWidth(workspace, shown)).orElse(beside);
        double boardWidth = switch (this) {
            case WIDE -> width - taken;
            case NARROW -> width;
            // These are the proportions of the columns in page.css.
            case SHORT -> panel.isPresent() ? width - taken : beside > 0 ? 0.59 * width : 0.8 * width;
        };
        int boards = this == NARROW && workspace.mode().id() == ModeId.COMPARE ? 2 : 1;
        return Board.drawWithoutWords(
                workspace,
                slide,
                new PictureBuilder(boardWidth, boards * boardHeight, unit, appearance.about(workspace)));
    }

    public Picture panel(Workspace workspace, Panel panel, Appearance appearance) {
        return panel.draw(workspace, appearance.withoutControls(), panelWidth(workspace, panel), panelHeight);
    }

    private double panelWidth(Workspace workspace, Panel panel) {
        return switch (this) {
            case WIDE -> Math.rint(width * BoardWithPanel.share(workspace, panel));
            case NARROW -> width;
            case SHORT -> SHORT_PANEL_WIDTH;
        };
    }
}
