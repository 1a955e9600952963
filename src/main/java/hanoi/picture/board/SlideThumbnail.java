package hanoi.picture.board;

import hanoi.lesson.Lesson;
import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.solver.listing.Notation;
import java.util.List;
import java.util.OptionalInt;

/** Draws a slide very small: its towers as it opens or, for a slide of words alone, a few lines in place of them. */
public final class SlideThumbnail {
    private static final double DEFAULT_WIDTH = 130;

    /** A low tower is drawn as if it had this many trays, or they would be as thick as they are wide. */
    private static final int MIN_TALLEST = 5;

    private SlideThumbnail() {}

    public static Picture draw(Slide slide, Notation notation, Appearance appearance, double width, double height) {
        PictureBuilder picture = new PictureBuilder(width, height, width / DEFAULT_WIDTH, appearance);
        if (slide.start().isPresent()) {
            Slide still = new Slide(List.of(), List.of(), List.of(), slide.start(), OptionalInt.of(0), 0);
            Workspace workspace = Presentation.apart(Lesson.of(still), notation).workspace();
            MiniBoard.drawTowers(
                    picture,
                    workspace.puzzle(),
                    workspace.player().moment().position(),
                    new Box(0, 0, width, height - 2 * picture.unit),
                    Math.max(MIN_TALLEST, workspace.puzzle().disks()));
        } else {
            picture.roundRect(
                    new Box(0.1 * width, 0.2 * height, 0.45 * width, 0.14 * height),
                    picture.unit,
                    picture.palette.muted());
            picture.roundRect(
                    new Box(0.1 * width, 0.5 * height, 0.8 * width, 0.08 * height),
                    picture.unit,
                    picture.palette.peg());
            picture.roundRect(
                    new Box(0.1 * width, 0.7 * height, 0.6 * width, 0.08 * height),
                    picture.unit,
                    picture.palette.peg());
        }
        return picture.build(appearance.palette().background());
    }
}
