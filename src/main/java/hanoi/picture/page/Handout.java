package hanoi.picture.page;

import hanoi.mode.explain.Narrator;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tower;
import hanoi.picture.board.MiniBoard;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.ReplaySolver;
import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.text.Messages;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Printable pages with a grid of captioned positions: the one after {@code skip} moves, and one after each of the next
 * {@code count} moves. The grid comes once for each of the {@code parts}.
 */
public record Handout(
        Setup setup, Timeline timeline, BigInteger skip, int count, Messages messages, Paper paper, List<Part> parts) {
    /**
     * Pixels for each point of paper. Drawing this large keeps the numbers on trays, which are left out when they would
     * be too small for a screen.
     */
    private static final double UNIT = 2.2;

    private static final double MARGIN = 40;
    private static final double HEADER_HEIGHT = 74;
    private static final double NAME_HEIGHT = 24;

    /** What a grid is for. */
    public enum Part {
        /** Every step, to read. */
        STEPS,
        /** Empty pegs, for a student to fill in. */
        QUESTIONS,
        /** Every step, headed as the answers. */
        ANSWERS
    }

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
        return messages.get("handout.title", Message.of("puzzle." + puzzle().name()), puzzle().disks());
    }

    private Puzzle puzzle() {
        return setup.puzzle();
    }

    public int pages() {
        return parts.size() * pagesOfSteps();
    }

    private int pagesOfSteps() {
        return count / (columns() * rows()) + 1;
    }

    private int columns() {
        return count < 8 || puzzle().disks() > 5 ? 2 : 3;
    }

    private int rows() {
        return puzzle().disks() > 12 ? 3 : columns() == 2 ? 4 : 6;
    }

    /** Pages are counted from 0. */
    public Picture page(int page) {
        PictureBuilder picture = new PictureBuilder(
                paper.width * UNIT, paper.height * UNIT, UNIT, new Appearance(Palette.LIGHT, messages));
        Box area = new Box(0, 0, picture.width, picture.height).grown(-MARGIN * UNIT);
        Part part = parts.get(page / pagesOfSteps());
        boolean blank = part == Part.QUESTIONS;
        if (blank) {
            picture.text(
                    messages.get("handout.name"),
                    area.x() + 2 * UNIT,
                    area.y() - 4 * UNIT,
                    picture.style(Typeface.REGULAR, 11, Rgb.BLACK));
        }
        Box grid = area.below(drawHeader(picture, area.below(area.y() + (blank ? NAME_HEIGHT * UNIT : 0)), part));
        int first = page % pagesOfSteps() * columns() * rows();
        for (int cell = 0; cell < columns() * rows() && first + cell <= count; cell++) {
            int row = cell / columns();
            double width = grid.width() / columns();
            double height = grid.height() / rows();
            drawStep(
                    picture,
                    new Box(grid.x() + cell % columns() * width, grid.y() + row * height, width, height)
                            .grown(-3 * UNIT),
                    timeline.at(skip.add(BigInteger.valueOf((long) first + cell))),
                    blank && first + cell > 0);
        }
        picture.centredText(
                messages.get("handout.page", page + 1, pages()),
                new Point(area.centre().x(), area.bottom() + 12 * UNIT),
                picture.style(Typeface.REGULAR, 9, picture.palette.muted()));
        return picture.build(Rgb.WHITE);
    }

    /** Returns the y coordinate of the header's lower edge. */
    private double drawHeader(PictureBuilder picture, Box area, Part part) {
        Box goal = new Box(area.right() - 153 * UNIT, area.y() - 14 * UNIT, 150 * UNIT, 82 * UNIT);
        MiniBoard.drawCard(picture, goal, messages.get("goal.title"), false, puzzle(), puzzle().goal());
        Box text = new Box(area.x() + 2 * UNIT, area.y() + 18 * UNIT, goal.x() - area.x() - 12 * UNIT, 0);
        String title = part == Part.ANSWERS ? messages.get("handout.answers", title()) : title();
        picture.text(
                title,
                area.x() + 2 * UNIT,
                area.y() + 2 * UNIT,
                picture.style(Typeface.BOLD, 19, Rgb.BLACK).shrunkToFit(title, text.width()));
        TextStyle style = picture.style(Typeface.REGULAR, 10.5, picture.palette.text());
        double y = picture.paragraph(messages.get(Narrator.rule(setup)), text, style);
        Optional<Message> method = method();
        if (method.isPresent()) {
            y = picture.paragraph(
                    messages.get("handout.algorithm", method.get()),
                    text.below(y + 3 * UNIT),
                    picture.style(Typeface.BOLD, 10.5, Rgb.BLACK));
        }
        if (part == Part.QUESTIONS) {
            y = picture.paragraph(messages.get("handout.task"), text.below(y + 3 * UNIT), style);
        }
        return Math.max(y + 4 * UNIT, area.y() + HEADER_HEIGHT * UNIT);
    }

    /** Names what made the moves, since another solver would give other answers. Moves made by hand have no name. */
    private Optional<Message> method() {
        return setup.solver() instanceof ReplaySolver
                ? Optional.empty()
                : Optional.of(setup.algorithm()
                        .map(algorithm -> Message.of("solver." + algorithm.name()))
                        .orElse(Message.of("idea.route")));
    }

    private void drawStep(PictureBuilder picture, Box box, Moment moment, boolean blank) {
        picture.card(box, 5 * UNIT, Rgb.WHITE, picture.palette.base(), 0.6 * UNIT);
        Box inner = box.grown(-8 * UNIT);
        String heading = messages.get("caption.move", moment.moves());
        String detail = blank ? messages.get("handout.blank") : messages.capitalised(Narrator.of(moment, puzzle()));
        picture.text(
                heading,
                inner.x(),
                inner.y() + 4 * UNIT,
                picture.style(Typeface.BOLD, 11, Rgb.BLACK).shrunkToFit(heading, inner.width()));
        picture.text(
                detail,
                inner.x(),
                inner.y() + 18 * UNIT,
                picture.style(Typeface.REGULAR, 10, Rgb.BLACK).shrunkToFit(detail, inner.width()));
        Position position =
                blank ? new Position(Collections.nCopies(puzzle().rules().pegs(), Tower.EMPTY)) : moment.position();
        MiniBoard.draw(
                picture,
                puzzle(),
                position,
                new Box(inner.x(), inner.y() + 28 * UNIT, inner.width(), inner.height() - 25 * UNIT),
                puzzle().disks());
    }
}
