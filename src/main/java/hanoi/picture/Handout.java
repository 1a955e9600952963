package hanoi.picture;

import hanoi.lesson.Narration;
import hanoi.model.Phrase;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tower;
import hanoi.text.Words;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Locale;

/**
 * Pages with a grid of captioned steps: the position after {@code skip} moves, and each of the next {@code count}. A
 * worksheet has those pages with empty pegs first, and then again as the answers.
 */
public record Handout(
        Puzzle puzzle, Timeline timeline, BigInteger skip, int count, Words words, Paper paper, boolean worksheet) {
    /** Pictures are drawn at this many pixels to the point, so that numbers too small for a screen are still printed. */
    private static final double UNIT = 2.2;

    private static final double MARGIN = 40;
    private static final double HEADER = 74;

    /** A size of paper, in points. */
    public enum Paper {
        A4(595.28, 841.89),
        LETTER(612, 792);

        public final double width;
        public final double height;

        Paper(double width, double height) {
            this.width = width;
            this.height = height;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public String title() {
        return words.say("handout.title", Phrase.of("puzzle." + puzzle.name()), puzzle.disks());
    }

    public int pages() {
        return (worksheet ? 2 : 1) * pagesOfSteps();
    }

    private int pagesOfSteps() {
        return count / (columns() * rows()) + 1;
    }

    private int columns() {
        return count < 8 || puzzle.disks() > 5 ? 2 : 3;
    }

    private int rows() {
        return puzzle.disks() > 12 ? 3 : columns() == 2 ? 4 : 6;
    }

    /** Pages are counted from 0. */
    public Picture page(int page) {
        Sheet sheet = new Sheet(paper.width * UNIT, paper.height * UNIT, UNIT, new Look(Palette.LIGHT, words));
        Box area = new Box(0, 0, sheet.width, sheet.height).grown(-MARGIN * UNIT);
        boolean blank = worksheet && page < pagesOfSteps();
        header(sheet, area, blank);
        Box grid = area.from(area.y() + HEADER * UNIT);
        int first = page % pagesOfSteps() * columns() * rows();
        for (int cell = 0; cell < columns() * rows() && first + cell <= count; cell++) {
            int row = cell / columns();
            double width = grid.width() / columns();
            double height = grid.height() / rows();
            step(
                    sheet,
                    new Box(grid.x() + cell % columns() * width, grid.y() + row * height, width, height)
                            .grown(-3 * UNIT),
                    timeline.at(skip.add(BigInteger.valueOf((long) first + cell))),
                    blank && first + cell > 0);
        }
        sheet.centred(
                words.say("handout.page", page + 1, pages()),
                new Point(area.centre().x(), area.bottom() + 12 * UNIT),
                sheet.type(Face.REGULAR, 9, sheet.palette.muted()));
        return sheet.on(Ink.WHITE);
    }

    private void header(Sheet sheet, Box area, boolean blank) {
        Box goal = new Box(area.right() - 153 * UNIT, area.y() - 14 * UNIT, 150 * UNIT, 82 * UNIT);
        Miniature.card(sheet, goal, words.say("goal.title"), false, puzzle, puzzle.goal());
        Box text = new Box(area.x(), area.y() + 18 * UNIT, goal.x() - area.x() - 12 * UNIT, 0);
        String title = worksheet && !blank ? words.say("handout.answers", title()) : title();
        sheet.text(
                title,
                area.x() + 2 * UNIT,
                area.y() + 2 * UNIT,
                sheet.type(Face.BOLD, 19, Ink.BLACK).fitting(title, text.width()));
        Type type = sheet.type(Face.REGULAR, 10.5, sheet.palette.text());
        double y = sheet.paragraph(words.say("rule." + puzzle.name()), text, type);
        if (blank) {
            sheet.paragraph(words.say("handout.task"), text.from(y + 4 * UNIT), type);
        }
    }

    private void step(Sheet sheet, Box box, Moment moment, boolean blank) {
        sheet.card(box, 5 * UNIT, Ink.WHITE, sheet.palette.base(), 0.6 * UNIT);
        Box inner = box.grown(-8 * UNIT);
        String heading = words.say("caption.move", moment.moves());
        String detail = blank ? words.say("handout.blank") : words.sentence(Narration.of(moment, puzzle));
        sheet.text(
                heading,
                inner.x(),
                inner.y() + 4 * UNIT,
                sheet.type(Face.BOLD, 11, Ink.BLACK).fitting(heading, inner.width()));
        sheet.text(
                detail,
                inner.x(),
                inner.y() + 18 * UNIT,
                sheet.type(Face.REGULAR, 10, Ink.BLACK).fitting(detail, inner.width()));
        Position position =
                blank ? new Position(Collections.nCopies(puzzle.rules().pegs(), Tower.EMPTY)) : moment.position();
        Miniature.draw(
                sheet,
                puzzle,
                position,
                new Box(inner.x(), inner.y() + 28 * UNIT, inner.width(), inner.height() - 25 * UNIT),
                puzzle.disks());
    }
}
