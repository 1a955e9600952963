package hanoi.picture.board;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.text.Caption;
import java.util.List;

/** Draws the caption: the idea in large type, its reason under it, and the counter last. */
final class CaptionPainter {
    /** The height of the caption, in the picture's units. */
    static final double HEIGHT = 118;

    /** The height of the idea and its reason under a slide's title. */
    static final double STEP_HEIGHT = 88;

    /** The height of the counter under a slide's scrubber. */
    static final double COUNTER_HEIGHT = 22;

    private static final double IDEA_SIZE = 33;
    private static final double DETAIL_SIZE = 22;
    private static final double COUNTER_SIZE = 17;

    private CaptionPainter() {}

    static void draw(PictureBuilder picture, Caption caption, double left, double width) {
        double unit = picture.unit;
        TextStyle idea = picture.style(Typeface.BOLD, IDEA_SIZE, picture.palette.text());
        picture.text(caption.idea(), left, 34 * unit, idea.shrunkToFit(caption.idea(), width));
        drawDetail(picture, caption.detail(), new Box(left, 53 * unit, width, 40 * unit));
        TextStyle counter = picture.style(Typeface.REGULAR, COUNTER_SIZE, picture.palette.muted());
        picture.text(caption.counter(), left, 104 * unit, counter.shrunkToFit(caption.counter(), width));
    }

    /** Draws the idea and its reason under a slide's title, from which the idea's colour sets it apart. */
    static void drawStep(PictureBuilder picture, Caption caption, Point corner, double width) {
        double unit = picture.unit;
        TextStyle idea = picture.style(Typeface.BOLD, IDEA_SIZE, picture.palette.accent());
        picture.text(caption.idea(), corner.x(), corner.y() + 19 * unit, idea.shrunkToFit(caption.idea(), width));
        drawDetail(picture, caption.detail(), new Box(corner.x(), corner.y() + 38 * unit, width, 48 * unit));
    }

    /** Draws the counter under a slide's scrubber. A very long one takes two smaller lines. */
    static void drawCounter(PictureBuilder picture, Caption caption, Point start, double width) {
        TextStyle counter = picture.style(Typeface.REGULAR, COUNTER_SIZE, picture.palette.muted());
        // On a board as narrow as a phone, one line would be too small to read.
        List<String> lines = counter.wrap(caption.counter(), width / 0.78, 2);
        if (lines.size() > 1) {
            TextStyle small = counter.withSize(0.78 * counter.size());
            picture.text(lines.get(0), start.x(), start.y() - 5 * picture.unit, small);
            picture.text(small.clip(lines.get(1), width), start.x(), start.y() + 9 * picture.unit, small);
        } else {
            picture.text(caption.counter(), start.x(), start.y(), counter.shrunkToFit(caption.counter(), width));
        }
    }

    /** On one line if it nearly fits, and otherwise smaller on two. */
    private static void drawDetail(PictureBuilder picture, String text, Box box) {
        TextStyle style = picture.style(Typeface.REGULAR, DETAIL_SIZE, picture.palette.text());
        if (style.width(text) * 0.78 <= box.width()) {
            picture.text(text, box.x(), box.centre().y(), style.shrunkToFit(text, box.width()));
            return;
        }
        TextStyle small = style.withSize(box.height() * 0.42);
        while (small.wrap(text, box.width()).size() > 2) {
            small = small.withSize(small.size() * 0.94);
        }
        List<String> lines = small.wrapEvenly(text, box.width());
        for (int i = 0; i < lines.size(); i++) {
            picture.text(lines.get(i), box.x(), box.y() + box.height() * (i + 0.5) / lines.size(), small);
        }
    }
}
