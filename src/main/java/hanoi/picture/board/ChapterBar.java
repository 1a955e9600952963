package hanoi.picture.board;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.timeline.Plan;
import hanoi.timeline.Timeline;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Comparator;

/**
 * Draws the scrubber: a bar that fills as the moves are made, cut into the named chapters of the plan. It is part of the
 * picture, so it is there on the projector and in exports too.
 *
 * @param scale the number of moves that the whole width stands for, which is more than the timeline's in a comparison
 */
record ChapterBar(PictureBuilder picture, Timeline timeline, BigInteger scale, Box area) {
    /** The height of the bar and its names, in the picture's units. */
    static final double HEIGHT = 46;

    private static final double MIN_CHAPTER_WIDTH = 6;

    void draw(BigInteger made) {
        draw(made, true);
    }

    /** Without {@code named}, it does not tell what is still to come. */
    void draw(BigInteger made, boolean named) {
        double unit = picture.unit;
        double left = area.x();
        for (Plan.Part chapter : timeline.plan().chapters()) {
            double right = x(chapter.lastMove());
            // Chapters too short to see run together.
            if (right - left >= MIN_CHAPTER_WIDTH * unit && x(timeline.length()) - right >= MIN_CHAPTER_WIDTH * unit) {
                drawSegment(left, right - 3 * unit, x(made));
                left = right;
            }
            boolean current = made.compareTo(chapter.firstMove()) >= 0 && made.compareTo(chapter.lastMove()) <= 0;
            if (named) {
                drawName(chapter, current);
            }
        }
        drawSegment(left, timeline.length().signum() == 0 ? area.right() : x(timeline.length()), x(made));
        Point knob = new Point(x(made), area.y() + 12 * unit);
        picture.dot(knob, 8.5 * unit, picture.palette.selected());
        picture.dot(knob, 5 * unit, picture.palette.background());
        picture.track(
                area.grown(4 * unit), (workspace, at) -> workspace.player().seek(moveAt(at.x())));
    }

    /** Marks the place between {@code move} and the next with a small triangle. */
    void drawMarker(BigInteger move) {
        double unit = picture.unit;
        Point tip = new Point(x(move), area.y() + 5 * unit);
        picture.polygon(picture.palette.text(), tip, tip.plus(-5.5 * unit, -9 * unit), tip.plus(5.5 * unit, -9 * unit));
    }

    private void drawSegment(double left, double right, double filledTo) {
        double thickness = 9 * picture.unit;
        double y = area.y() + 7.5 * picture.unit;
        picture.roundRect(new Box(left, y, right - left, thickness), thickness, picture.palette.border());
        if (filledTo > left) {
            picture.roundRect(
                    new Box(left, y, Math.min(right, filledTo) - left, thickness),
                    thickness,
                    picture.palette.selected());
        }
    }

    /** The longest of the chapter's names that fits under it, if any does. */
    private void drawName(Plan.Part chapter, boolean current) {
        double left = x(chapter.firstMove().subtract(BigInteger.ONE));
        double room = x(chapter.lastMove()) - left - 4 * picture.unit;
        if (room < MIN_CHAPTER_WIDTH * picture.unit) {
            return;
        }
        TextStyle bold = picture.style(Typeface.BOLD, 15, picture.palette.text());
        TextStyle style = current ? bold : picture.style(Typeface.REGULAR, 15, picture.palette.muted());
        chapter.names().stream()
                .map(picture.messages::capitalised)
                .filter(name -> bold.width(name) <= room)
                .findFirst()
                .ifPresent(name -> picture.text(name, left, area.y() + 32 * picture.unit, style));
    }

    private double x(BigInteger move) {
        return area.x() + area.width() * move.doubleValue() / Math.max(1, scale.doubleValue());
    }

    /** The move at {@code x}, or the end of a chapter if one is within a few pixels, since no pointer could hit it. */
    private BigInteger moveAt(double x) {
        BigInteger exact = new BigDecimal(scale)
                .multiply(BigDecimal.valueOf((x - area.x()) / area.width()))
                .setScale(0, RoundingMode.HALF_UP)
                .toBigInteger();
        return x >= area.right()
                ? scale
                : timeline.plan().chapters().stream()
                        .map(Plan.Part::lastMove)
                        .filter(end -> Math.abs(x(end) - x) < 4 * picture.unit)
                        .min(Comparator.comparing(end -> end.subtract(exact).abs()))
                        .orElse(exact);
    }
}
