package hanoi.picture.panel;

import hanoi.mode.explain.Narrator;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.program.fault.Fault;
import hanoi.program.fault.Job;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;

/** Draws the steps that a call's job needed beside those that it asked for, with the line of each. */
record FaultTable(PictureBuilder picture) {
    private static final double LINE_COLUMN = 0.1;
    private static final double NEEDED_COLUMN = 0.21;
    private static final double ASKED_COLUMN = 0.62;

    /** The headings go in {@code head}, and each row in a box of the same size below. */
    void draw(List<Fault.Row> rows, Box head) {
        TextStyle heading = picture.style(Typeface.BOLD, 12.5, picture.palette.muted());
        drawCell(Message.of("program.column.line"), head, LINE_COLUMN - 0.02, NEEDED_COLUMN, heading);
        drawCell(Message.of("program.column.needed"), head, NEEDED_COLUMN, ASKED_COLUMN, heading);
        drawCell(Message.of("program.column.asked"), head, ASKED_COLUMN, 1, heading);
        TextStyle plain = picture.style(Typeface.REGULAR, 15, picture.palette.text());
        Box box = head;
        for (Fault.Row row : rows) {
            box = new Box(box.x(), box.bottom(), box.width(), box.height());
            if (!row.isRight()) {
                picture.faultyRow(box, false);
            }
            picture.verdictIcon(
                    new Point(box.x() + 0.05 * box.width(), box.centre().y()), 0.36 * box.height(), row.isRight());
            if (row.line() > 0) {
                drawCell(Message.of("program.number", row.line()), box, LINE_COLUMN, NEEDED_COLUMN, plain);
            }
            drawCell(describe(row.needed()), box, NEEDED_COLUMN, ASKED_COLUMN, plain);
            drawCell(
                    row.isRight() ? Message.of("program.same") : describe(row.asked()),
                    box,
                    ASKED_COLUMN,
                    1,
                    row.isRight()
                            ? plain.withColour(picture.palette.muted())
                            : picture.style(Typeface.BOLD, 15, picture.palette.bad()));
        }
    }

    private static Message describe(Optional<Job> job) {
        return job.map(step -> Message.of("program.step", Narrator.trays(step), step.from(), step.to()))
                .orElse(Message.of("program.nothing"));
    }

    private void drawCell(Message message, Box row, double from, double to, TextStyle style) {
        String text = picture.messages.get(message);
        TextStyle fitted = style.withSize(Math.min(style.size(), 0.8 * row.height()));
        picture.text(
                text,
                row.x() + from * row.width(),
                row.centre().y(),
                fitted.shrunkToFit(text, (to - from - 0.02) * row.width()));
    }
}
