package hanoi.picture.board;

import hanoi.mode.Workspace;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.text.Caption;
import hanoi.text.LargeNumbers;
import java.util.List;
import java.util.regex.Pattern;

/** Draws the top of the board: the caption on the left, and a small picture of the goal on the right. */
record CaptionPainter(PictureBuilder picture, Workspace workspace) {
    private static final double HEADING = 33;
    private static final double MIN_ONE_LINE_HEADING = 23;
    private static final double DETAIL = 23;
    private static final Pattern NUMBER = Pattern.compile("\\d(?:[\\d,]*\\d)?");

    void draw(Caption caption, double margin) {
        double unit = picture.unit;
        Box goal = new Box(picture.width - margin - 196 * unit, 16 * unit, 196 * unit, 96 * unit);
        boolean reached = workspace.mode().isSolved();
        MiniBoard.drawCard(
                picture,
                goal,
                picture.messages.get(reached ? "goal.reached" : "goal.title"),
                reached,
                workspace.puzzle(),
                workspace.puzzle().goal());
        double left = margin + 8 * unit;
        double room = goal.x() - left - 14 * unit;
        // Measured with the numbers at their longest, so that the font does not change size as the count goes up.
        String digits = LargeNumbers.inFull(workspace.player().timeline().length());
        String widest = (NUMBER.matcher(caption.heading())
                                .replaceAll(
                                        number -> number.group().length() > digits.length() ? number.group() : digits)
                        + " " + caption.aside())
                .replaceAll("\\d", "0");
        TextStyle heading = picture.style(Typeface.BOLD, HEADING, picture.palette.text());
        if (heading.shrunkToFit(widest, room).size() >= MIN_ONE_LINE_HEADING * unit) {
            picture.text(caption.topLine(), left, 42 * unit, heading.shrunkToFit(widest, room));
            drawDetail(caption.detail(), new Box(left, 64 * unit, room, 52 * unit));
        } else {
            TextStyle twoLineStyle =
                    heading.withSize(26 * unit).shrunkToFit(widest, 1.9 * room).shrunkToFit(caption.aside(), room);
            picture.text(caption.heading(), left, 30 * unit, twoLineStyle);
            picture.text(caption.aside(), left, 60 * unit, twoLineStyle.withColour(picture.palette.muted()));
            drawDetail(caption.detail(), new Box(left, 78 * unit, room, 44 * unit));
        }
    }

    /** Draws the detail on one line if it fits, and otherwise on two in a smaller font. */
    private void drawDetail(String text, Box box) {
        TextStyle style = picture.style(Typeface.REGULAR, DETAIL, picture.palette.muted());
        if (style.width(text) * 0.88 <= box.width()) {
            picture.text(text, box.x(), box.y() + 16 * picture.unit, style.shrunkToFit(text, box.width()));
            return;
        }
        TextStyle small = style.withSize(box.height() * 0.39);
        while (small.wrap(text, box.width()).size() > 2) {
            small = small.withSize(small.size() * 0.94);
        }
        // Prefer two lines of about equal length, so that no word is left alone on the second.
        List<String> even = small.wrap(text, Math.min(box.width(), 0.62 * small.width(text)));
        List<String> lines = even.size() <= 2 ? even : small.wrap(text, box.width());
        for (int i = 0; i < lines.size(); i++) {
            picture.text(lines.get(i), box.x(), box.y() + box.height() * (0.26 + 0.48 * i), small);
        }
    }
}
