package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.lesson.Narration;
import hanoi.text.Magnitudes;
import hanoi.timeline.Frame;
import java.math.BigInteger;
import java.util.List;

/** A call as a card: its arguments, its task in plain words, and its moves. A click shows it on the board. */
record FrameCard(Sheet sheet, Lesson lesson) {
    private static final BigInteger SHORT_RUN = BigInteger.valueOf(1000);

    /** Long move numbers get a line of their own. */
    double height() {
        return (isRoomy() ? 66 : 49) * sheet.unit;
    }

    private boolean isRoomy() {
        return lesson.player().timeline().length().compareTo(SHORT_RUN) >= 0;
    }

    void draw(Frame frame, Box area, boolean lit) {
        double unit = sheet.unit;
        Palette palette = sheet.palette;
        Box box = new Box(area.x(), area.y(), area.width(), height());
        sheet.card(box, 7 * unit, palette.paper(), lit ? palette.accent() : palette.border(), (lit ? 2 : 1) * unit);
        double x = box.x() + 12 * unit;
        double room = box.width() - 24 * unit;
        String call = frame.task().toString();
        sheet.text(
                call,
                x,
                box.y() + 16 * unit,
                sheet.type(lit ? Face.BOLD_CODE : Face.CODE, 15.5, palette.text())
                        .fitting(call, room));

        Type type = sheet.type(Face.REGULAR, 13.5, palette.muted());
        String task = sheet.words.sentence(Narration.task(frame.task(), lesson.puzzle()));
        double digits = room - 4.5 * type.size();
        // The first number is the shorter, and what it does not need goes to the last.
        double first = frame.first().equals(frame.last())
                ? 0
                : Math.min(digits / 2, type.width(Magnitudes.inFull(frame.first())));
        String range = sheet.words.say(Narration.range(
                frame, move -> type.lastDigits(move, move.equals(frame.last()) ? digits - first : digits / 2)));
        List<String> lines = isRoomy() ? List.of(task, range) : List.of(task + " · " + range);
        for (int i = 0; i < lines.size(); i++) {
            sheet.text(lines.get(i), x, box.y() + (35 + 17 * i) * unit, type.fitting(lines.get(i), room));
        }
        sheet.spot(
                box,
                () -> tip(frame),
                clicked -> clicked.focus().pick(clicked.player().moment(), frame));
    }

    String tip(Frame frame) {
        return frame.task() + "\n" + sheet.words.sentence(Narration.task(frame.task(), lesson.puzzle())) + "\n"
                + sheet.words.sentence(Narration.range(frame, Magnitudes::inFull));
    }
}
