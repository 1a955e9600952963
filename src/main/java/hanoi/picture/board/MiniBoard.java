package hanoi.picture.board;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.util.List;

/** Draws a small picture of a position, with its pegs named. */
public final class MiniBoard {
    private MiniBoard() {}

    /** Draws the position on a card with a title. The border and the title are green if {@code good}. */
    public static void drawCard(
            PictureBuilder picture, Box box, String title, boolean good, Puzzle puzzle, Position position) {
        double unit = picture.unit;
        Palette palette = picture.palette;
        picture.card(box, 8 * unit, palette.panel(), good ? palette.good() : palette.border(), (good ? 2 : 1) * unit);
        picture.text(
                title,
                box.x() + 12 * unit,
                box.y() + 15 * unit,
                picture.style(Typeface.BOLD, 12, good ? palette.good() : palette.muted()));
        draw(
                picture,
                puzzle,
                position,
                new Box(box.x() + 10 * unit, box.y() + 26 * unit, box.width() - 20 * unit, box.height() - 32 * unit),
                position.towers().stream().mapToInt(Tower::height).max().orElseThrow());
    }

    /** Draws the position in {@code box}, scaled so that a tower of {@code tallest} trays would fit. */
    public static void draw(PictureBuilder picture, Puzzle puzzle, Position position, Box box, int tallest) {
        double namesHeight = 17 * picture.unit;
        BoardGeometry geometry = BoardGeometry.withoutLane(
                puzzle, new Box(box.x(), box.y(), box.width(), box.height() - namesHeight), tallest);
        TrayPainter trays = new TrayPainter(picture, puzzle.sizes());
        TextStyle style = picture.style(Typeface.BOLD, 12, picture.palette.muted());
        for (Peg peg : position.pegs()) {
            double pegWidth = 2.6 * picture.unit;
            picture.roundRect(
                    new Box(
                            geometry.x(peg) - pegWidth / 2,
                            geometry.pegTop(),
                            pegWidth,
                            geometry.area().height()),
                    pegWidth,
                    picture.palette.peg());
            List<Tray> tower = position.tower(peg).trays();
            for (int level = 0; level < tower.size(); level++) {
                Tray tray = tower.get(level);
                Box rect = geometry.box(tray, geometry.slot(peg, level));
                trays.draw(tray, rect, 0);
                if (rect.height() >= 7 && !TrayPainter.isLabelled(rect.height())) {
                    trays.drawColourSymbol(
                            tray.colour(),
                            rect.centre(),
                            rect.height() * 0.26,
                            trays.colour(tray).textColour());
                }
            }
            Point name = new Point(geometry.x(peg), box.bottom() - namesHeight * 0.3);
            picture.centredText(peg.toString(), name, style);
            if (geometry.thickness() < 7
                    && puzzle.colours() > 1
                    && tower.stream().map(Tray::colour).distinct().count() == 1) {
                trays.drawColourSymbol(
                        tower.get(0).colour(), name.plus(12 * picture.unit, 0), 3.4 * picture.unit, style.colour());
            }
        }
        picture.roundRect(
                new Box(box.x(), geometry.floor(), box.width(), 1.6 * picture.unit),
                picture.unit,
                picture.palette.peg());
    }
}
