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
    private static final double MIN_THICKNESS_FOR_SYMBOL = 7;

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

    /** Draws the position in {@code box} with its pegs named, scaled so that a tower of {@code tallest} trays would fit. */
    public static void draw(PictureBuilder picture, Puzzle puzzle, Position position, Box box, int tallest) {
        double namesHeight = 17 * picture.unit;
        BoardGeometry geometry = drawTowers(
                picture, puzzle, position, new Box(box.x(), box.y(), box.width(), box.height() - namesHeight), tallest);
        TextStyle style = picture.style(Typeface.BOLD, 12, picture.palette.muted());
        for (Peg peg : position.pegs()) {
            List<Tray> tower = position.tower(peg).trays();
            Point name = new Point(geometry.x(peg), box.bottom() - namesHeight * 0.3);
            String text =
                    picture.pegNamesWithin(0.7 * geometry.spacing(), style).of(peg);
            picture.centredText(text, name, style);
            boolean oneColour = tower.stream().map(Tray::colour).distinct().count() == 1;
            if (geometry.thickness() < MIN_THICKNESS_FOR_SYMBOL && oneColour) {
                new TrayPainter(picture)
                        .drawColourSymbol(
                                tower.get(0).colour(),
                                name.plus(style.width(text) / 2 + 8 * picture.unit, 0),
                                3.4 * picture.unit,
                                style.colour());
            }
        }
    }

    /** As {@link #draw}, without the names. */
    public static BoardGeometry drawTowers(
            PictureBuilder picture, Puzzle puzzle, Position position, Box box, int tallest) {
        BoardGeometry geometry = BoardGeometry.withoutLane(puzzle, box, tallest);
        TrayPainter trays = new TrayPainter(picture);
        double pegWidth = 2.6 * picture.unit;
        for (Peg peg : position.pegs()) {
            picture.roundRect(
                    new Box(geometry.x(peg) - pegWidth / 2, box.y(), pegWidth, box.height()),
                    pegWidth,
                    picture.palette.peg());
            List<Tray> tower = position.tower(peg).trays();
            trays.drawTower(tower, level -> geometry.box(tower.get(level), geometry.slot(peg, level)));
            if (geometry.thickness() >= MIN_THICKNESS_FOR_SYMBOL && !TrayPainter.isLabelled(geometry.thickness())) {
                for (int level = 0; level < tower.size(); level++) {
                    Tray tray = tower.get(level);
                    trays.drawColourSymbol(
                            tray.colour(),
                            geometry.slot(peg, level),
                            geometry.thickness() * 0.26,
                            picture.palette.tray(tray).textColour());
                }
            }
        }
        picture.roundRect(
                new Box(box.x(), geometry.floor(), box.width(), 1.6 * picture.unit),
                picture.unit,
                picture.palette.peg());
        return geometry;
    }
}
