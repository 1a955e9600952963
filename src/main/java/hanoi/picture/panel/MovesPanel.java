package hanoi.picture.panel;

import hanoi.mode.PredictMode;
import hanoi.mode.Workspace;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.picture.board.TrayPainter;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape.Align;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.text.TowerText;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Lists the moves, each with the towers after it. Only the visible rows are computed, so the list can be of any length.
 */
public final class MovesPanel extends Panel {
    private static final double TOWER_FONT_SIZE = 14;
    private static final double TOWER_LINE_HEIGHT = 18;
    private static final double HEADING_HEIGHT = 32;

    private final ScrollPosition scroll = new ScrollPosition();

    @Override
    public void scroll(int rows, Point at) {
        scroll.scrollBy(rows);
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        Timeline timeline = workspace.player().timeline();
        Puzzle puzzle = workspace.puzzle();
        int columns = (int) ((area.width() / picture.unit - 20) / (TOWER_FONT_SIZE * Typeface.CODE_WIDTH));
        PegNames names = picture.pegNamesWithin(0.24 * area.width(), towerStyle(picture));
        int nameColumns = (int) Math.ceil(widest(names) / Typeface.CODE_WIDTH - 0.01);
        boolean oneLine = puzzle.start().toString().length()
                        + (nameColumns + 2) * puzzle.rules().pegs()
                <= columns;
        double minRowHeight = (HEADING_HEIGHT
                        + 6
                        + TOWER_LINE_HEIGHT * (oneLine ? 1 : puzzle.rules().pegs()))
                * picture.unit;
        int visible = Math.max(1, (int) (area.height() / minRowHeight));
        double height = area.height() / visible;

        BigInteger current = workspace.player().moment().moves();

        // While the class predicts, a later move would give away the answer.
        BigInteger last = workspace.mode() instanceof PredictMode
                ? workspace.player().moment().moves()
                : workspace.player().timeline().length();
        BigInteger rows = last.add(BigInteger.ONE);
        BigInteger number = scroll.first(current, rows, visible);
        Position position = timeline.at(number).position();
        Optional<TrayMove> trayMove = timeline.at(number).trayMove();
        Iterator<Move> moves = timeline.movesAfter(number);
        for (int row = 0; row < visible; row++) {
            Box box = new Box(area.x(), area.y() + row * height, area.width(), height);
            drawCard(picture, box, number, position, number.equals(current));
            drawHeading(picture, box, number, trayMove);
            drawTowers(picture, box, position, names, oneLine, columns - nameColumns - 1);
            if (number.add(BigInteger.ONE).equals(rows)) {
                break;
            }
            Move move = moves.next();
            trayMove = Optional.of(TrayMove.of(position, move));
            position = position.after(move);
            number = number.add(BigInteger.ONE);
        }
        scroll.drawThumb(picture, area, rows, visible);
    }

    private static void drawCard(
            PictureBuilder picture, Box box, BigInteger number, Position position, boolean current) {
        Box card = new Box(box.x(), box.y() + 2 * picture.unit, box.width(), box.height() - 4 * picture.unit);
        Palette palette = picture.palette;
        picture.card(
                card,
                7 * picture.unit,
                current ? palette.highlight() : palette.background(),
                current ? palette.accent() : palette.border(),
                (current ? 2 : 1) * picture.unit);
        picture.hotspot(
                box,
                () -> picture.messages.get("caption.move", number) + "\n"
                        + position.pegs().stream()
                                .map(peg -> picture.messages.name(peg) + ": " + position.tower(peg))
                                .collect(Collectors.joining("\n")),
                workspace -> workspace.player().seek(number));
    }

    private static void drawHeading(PictureBuilder picture, Box box, BigInteger number, Optional<TrayMove> trayMove) {
        double unit = picture.unit;
        double x = box.x() + 10 * unit;
        double y = box.y() + 19 * unit;
        TextStyle style = picture.style(Typeface.BOLD, 16, picture.palette.text());
        PegNames names = picture.pegNamesWithin(0.24 * box.width(), style);
        String move = trayMove.map(made -> names.of(made.move().from()) + " → "
                        + names.of(made.move().to()))
                .orElse(picture.messages.get("moves.start"));
        if (trayMove.isPresent()) {
            TrayPainter trays = new TrayPainter(picture);
            double width = trays.chipWidth(trayMove.get().tray(), 19 * unit);
            trays.drawChip(trayMove.get().tray(), new Point(x + width / 2, y), 19 * unit);
            x += width + 9 * unit;
        }
        picture.text(move, x, y, style);
        TextStyle count = picture.style(Typeface.REGULAR, 14, picture.palette.muted());
        double room = box.right() - x - style.width(move) - 22 * unit;
        picture.text(count.lastDigits(number, room), new Point(box.right() - 10 * unit, y), Align.RIGHT, count);
    }

    private static TextStyle towerStyle(PictureBuilder picture) {
        return picture.style(Typeface.CODE, TOWER_FONT_SIZE, picture.palette.text());
    }

    /** The width of the widest name, at font size 1. */
    private static double widest(PegNames names) {
        return names.names().stream().mapToDouble(Typeface.CODE::width).max().orElseThrow();
    }

    private static void drawTowers(
            PictureBuilder picture, Box box, Position position, PegNames names, boolean oneLine, int columns) {
        TextStyle style = towerStyle(picture);
        Point at = new Point(
                box.x() + 10 * picture.unit, box.y() + (HEADING_HEIGHT + TOWER_LINE_HEIGHT / 2 - 1) * picture.unit);
        for (Peg peg : position.pegs()) {
            String towerText = TowerText.of(position.tower(peg), columns);
            double indent = (oneLine ? style.width(names.of(peg)) : widest(names) * style.size()) + style.width(" ");
            picture.text(
                    names.of(peg),
                    at.x(),
                    at.y(),
                    new TextStyle(Typeface.BOLD_CODE, style.size(), picture.palette.accent()));
            picture.text(towerText, at.x() + indent, at.y(), style);
            at = oneLine
                    ? at.plus(indent + style.width(towerText + "  "), 0)
                    : at.plus(0, TOWER_LINE_HEIGHT * picture.unit);
        }
    }
}
