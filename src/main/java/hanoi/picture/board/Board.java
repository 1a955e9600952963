package hanoi.picture.board;

import hanoi.mode.InteractiveMode;
import hanoi.mode.Mode;
import hanoi.mode.Workspace;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.text.Caption;
import hanoi.timeline.play.Flight;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Draws the main picture: the caption and the goal at the top, the towers in the middle, and the puzzle's rule at the
 * bottom. The result is a list of shapes, which the window or an export then renders.
 *
 * <pre>{@code
 * Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));
 * Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
 * Picture picture = Board.draw(workspace, appearance, 888, 582);    // three disks on peg A
 * }</pre>
 */
public final class Board {
    /** The lengths below are in pixels on a board of this size, and are scaled for any other. */
    private static final double DEFAULT_WIDTH = 888;

    private static final double DEFAULT_HEIGHT = 582;
    private static final double MARGIN = 26;
    private static final double HEADER = 120;
    private static final double FOOTER = 92;
    private static final double CLEARANCE = 30;

    private Board() {}

    public static Picture draw(Workspace workspace, Appearance appearance, double width, double height) {
        PictureBuilder picture = new PictureBuilder(width, height, unit(width, height), appearance);
        BoardGeometry geometry = geometry(workspace.puzzle(), width, height);
        Caption caption = Caption.of(workspace, appearance.messages());
        new CaptionPainter(picture, workspace).draw(caption, MARGIN * picture.unit);
        BasePainter base = new BasePainter(picture, geometry);
        CallHighlight highlight = CallHighlight.on(workspace);
        highlight.drawParameterNames(picture, base);
        base.draw(workspace.mode().isSolved());
        Flight flight = workspace.player().flight();
        Optional<DraggedTrayPainter> dragged = workspace
                .dragState()
                .drag()
                .map(drag -> new DraggedTrayPainter(
                        picture, geometry, drag, flight.to().position()));
        new TowerPainter(picture, geometry, highlight).draw(flight, dragged, () -> {
            Optional<DraggedTrayPainter> stillHeld =
                    dragged.filter(tray -> tray.drag().isHeld());
            if (stillHeld.isPresent() && workspace.mode() instanceof InteractiveMode interactive) {
                stillHeld.get().drawDropTargets(interactive, base);
            }
            if (stillHeld.isEmpty() && !caption.banner().isEmpty()) {
                new BannerPainter(picture, geometry).draw(caption.banner(), caption.tone());
            } else {
                drawTrail(new TrailPainter(picture, geometry), workspace);
            }
        });
        drawFooter(picture, caption.footer());
        return picture.build(appearance.palette().background());
    }

    /** Where the towers are on a board of this size. */
    public static BoardGeometry geometry(Puzzle puzzle, double width, double height) {
        double unit = unit(width, height);
        double used = Math.min(width - 2 * MARGIN * unit, 1300 * unit);
        return BoardGeometry.withLane(
                puzzle,
                new Box((width - used) / 2, HEADER * unit, used, height - (HEADER + FOOTER) * unit),
                CLEARANCE * unit);
    }

    /** The height of the strip at the bottom of the board that shows the puzzle's rule. */
    public static double ruleHeight(double width, double height) {
        return 38 * unit(width, height);
    }

    private static double unit(double width, double height) {
        // A narrow board has height to spare, and its text need not shrink quite as far as its width.
        return Math.min(width / DEFAULT_WIDTH * 1.1, height / DEFAULT_HEIGHT);
    }

    /**
     * Draws a bold arrow for a hint or a mistake. Otherwise draws the thin trail of the last move, but only if the
     * board animated that single move.
     */
    private static void drawTrail(TrailPainter trail, Workspace workspace) {
        Flight flight = workspace.player().flight();
        Position position = flight.to().position();
        Optional<Mode.Suggestion> suggestion = workspace.mode().suggestion();
        if (suggestion.isPresent()) {
            trail.drawProposed(
                    suggestion.get().move(), position, suggestion.get().isMistake());
        } else if (workspace.dragState().drag().isEmpty()
                && !workspace.player().isFast()
                && flight.moves().compareTo(BigInteger.ONE) <= 0) {
            flight.to()
                    .trayMove()
                    .ifPresent(trayMove -> trail.draw(trayMove.move(), position.without(trayMove.tray())));
        }
    }

    private static void drawFooter(PictureBuilder picture, List<String> sentences) {
        double room = picture.width - 2 * MARGIN * picture.unit;
        TextStyle style = picture.style(Typeface.REGULAR, 15, picture.palette.muted());
        String all = String.join("  ", sentences);
        List<String> lines = style.width(all) * 0.92 <= room ? List.of(all) : sentences;
        for (int i = 0; i < lines.size(); i++) {
            double y = picture.height + (-20 + 18 * (i - (lines.size() - 1) / 2.0)) * picture.unit;
            picture.centredText(lines.get(i), new Point(picture.width / 2, y), style.shrunkToFit(lines.get(i), room));
        }
    }
}
