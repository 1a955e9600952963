package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.text.Caption;
import hanoi.text.Magnitudes;
import java.util.List;
import java.util.regex.Pattern;

/** The top of the board: the caption on the left and the goal on the right. */
record Header(Sheet sheet, Lesson lesson) {
    private static final double HEADING = 33;
    private static final double SMALLEST_ONE_LINE_HEADING = 23;
    private static final double DETAIL = 23;
    private static final Pattern NUMBER = Pattern.compile("\\d(?:[\\d,]*\\d)?");

    void draw(Caption caption, double margin) {
        double unit = sheet.unit;
        Box goal = new Box(sheet.width - margin - 196 * unit, 16 * unit, 196 * unit, 96 * unit);
        boolean reached = lesson.isSolved();
        Miniature.card(
                sheet,
                goal,
                sheet.words.say(reached ? "goal.reached" : "goal.title"),
                reached,
                lesson.puzzle(),
                lesson.puzzle().goal());
        double left = margin + 8 * unit;
        double room = goal.x() - left - 14 * unit;
        // Measured with the numbers at their longest, so that the type does not change size as the count goes up.
        String digits = Magnitudes.inFull(lesson.player().timeline().length());
        String widest = (NUMBER.matcher(caption.heading())
                                .replaceAll(
                                        number -> number.group().length() > digits.length() ? number.group() : digits)
                        + " " + caption.aside())
                .replaceAll("\\d", "0");
        Type heading = sheet.type(Face.BOLD, HEADING, sheet.palette.text());
        if (heading.fitting(widest, room).size() >= SMALLEST_ONE_LINE_HEADING * unit) {
            sheet.text(caption.topLine(), left, 42 * unit, heading.fitting(widest, room));
            detail(caption.detail(), new Box(left, 64 * unit, room, 52 * unit));
        } else {
            Type halves = heading.sized(26 * unit).fitting(widest, 1.9 * room).fitting(caption.aside(), room);
            sheet.text(caption.heading(), left, 30 * unit, halves);
            sheet.text(caption.aside(), left, 60 * unit, halves.in(sheet.palette.muted()));
            detail(caption.detail(), new Box(left, 78 * unit, room, 44 * unit));
        }
    }

    /** On one line if it fits, and otherwise smaller on two. */
    private void detail(String text, Box box) {
        Type type = sheet.type(Face.REGULAR, DETAIL, sheet.palette.muted());
        if (type.width(text) * 0.88 <= box.width()) {
            sheet.text(text, box.x(), box.y() + 16 * sheet.unit, type.fitting(text, box.width()));
            return;
        }
        Type small = type.sized(box.height() * 0.39);
        while (small.wrap(text, box.width()).size() > 2) {
            small = small.sized(small.size() * 0.94);
        }
        // Two lines of about equal length leave no word alone on the second.
        List<String> even = small.wrap(text, Math.min(box.width(), 0.62 * small.width(text)));
        List<String> lines = even.size() <= 2 ? even : small.wrap(text, box.width());
        for (int i = 0; i < lines.size(); i++) {
            sheet.text(lines.get(i), box.x(), box.y() + box.height() * (0.26 + 0.48 * i), small);
        }
    }
}
