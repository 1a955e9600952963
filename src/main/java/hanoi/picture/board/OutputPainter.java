package hanoi.picture.board;

import hanoi.mode.checking.DisplayedText;
import hanoi.mode.checking.ShownRun;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.program.Transcript;
import hanoi.timeline.Moment;

/** Draws the last lines that a student's program has printed, with what it read in another colour. */
record OutputPainter(PictureBuilder picture) {
    /** The height of the box and the gap under it, in the picture's units. */
    static final double HEIGHT = 104;

    private static final int ROWS = 3;
    private static final int MAX_CHARACTERS = 300;

    void draw(ShownRun run, Moment moment, double left, double width) {
        double unit = picture.unit;
        Box box = new Box(left, picture.height - HEIGHT * unit, width, (HEIGHT - 10) * unit);
        picture.card(box, 7 * unit, picture.palette.panel(), picture.palette.border(), unit);
        String title = picture.messages.get("program.output");
        TextStyle heading = picture.style(Typeface.BOLD, 12.5, picture.palette.muted());
        picture.text(title, new Point(box.right() - 12 * unit, box.y() + 16 * unit), Shape.Align.RIGHT, heading);
        double y = box.y() + 20 * unit;
        double room = width - 40 * unit - heading.width(title);
        for (Transcript.Line line : run.outputAt(moment, ROWS)) {
            double x = left + 14 * unit;
            double used = drawText(line.printed(), x, y, room, picture.palette.text());
            drawText(line.typed(), x + used, y, room - used, picture.palette.accent());
            y += 27 * unit;
        }
    }

    /** Returns the width that the text took. */
    private double drawText(String raw, double x, double y, double room, Rgb colour) {
        String text = DisplayedText.printable(raw.substring(0, Math.min(raw.length(), MAX_CHARACTERS)));
        // The Chinese font is not monospaced, so it cannot be measured as code.
        TextStyle style = picture.style(Typeface.needsChineseFont(text) ? Typeface.REGULAR : Typeface.CODE, 19, colour);
        String shown = room < style.size() ? "" : style.clip(text, room);
        picture.text(shown, x, y, style);
        return style.width(shown);
    }
}
