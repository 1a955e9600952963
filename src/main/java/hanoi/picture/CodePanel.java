package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.solver.Dialect;
import hanoi.solver.Guide;
import hanoi.solver.Listing;
import hanoi.solver.Rerun;
import hanoi.timeline.Frame;
import hanoi.timeline.Grain;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;

/** The function that is running, with its current line lit, above the call stack. */
public final class CodePanel extends Panel {
    private static final int COLUMNS = 37;

    /** The share of the height that the code may have however deep the stack is. */
    private static final double SURE_FOR_CODE = 0.58;

    private record Row(String text, String tag) {}

    private final Scroll codeScroll = new Scroll();
    private final Scroll stackScroll = new Scroll();
    private final Supplier<Dialect> dialect;
    private double stackTop;

    public CodePanel(Supplier<Dialect> dialect) {
        this.dialect = dialect;
    }

    @Override
    public String id() {
        return "code";
    }

    @Override
    public boolean suits(Lesson lesson) {
        return followsSolver(lesson) && !(lesson.setup().solver() instanceof Rerun);
    }

    @Override
    public boolean explainsCalls() {
        return true;
    }

    @Override
    public void scroll(int rows, Point at) {
        (at.y() < stackTop ? codeScroll : stackScroll).by(rows);
    }

    @Override
    void draw(Sheet sheet, Lesson lesson, Box area) {
        if (lesson.setup().algorithm().isEmpty()) {
            sheet.heading(sheet.words.say("code.none"), area.x(), area.y() + 6 * sheet.unit);
            sheet.paragraph(
                    sheet.words.say(Guide.Method.of(lesson.puzzle()).explanation()),
                    area.from(area.y() + 22 * sheet.unit),
                    sheet.type(Face.REGULAR, 19, sheet.palette.text()));
            return;
        }
        List<Listing.Routine> routines =
                lesson.setup().algorithm().orElseThrow().listing().routines(dialect.get(), lesson.puzzle());
        Moment moment = lesson.player().moment();
        Frame frame =
                lesson.focus().at(moment).or(lesson.player().timeline()::root).orElseThrow();
        Listing.Routine routine = routines.stream()
                .filter(candidate -> candidate.name().equals(frame.task().name()))
                .findFirst()
                .orElseThrow();

        double padding = 7 * sheet.unit;
        Type type = sheet.type(Face.CODE, 17, sheet.palette.text())
                .fitting("0".repeat(COLUMNS), area.width() - 3 * padding);
        double rowHeight = 1.36 * type.size();
        List<Row> rows = rows(routine);
        double stackNeeds = 36 * sheet.unit
                + Math.max(1, moment.stack().size()) * (new FrameCard(sheet, lesson).height() + 5 * sheet.unit);
        double room = Math.max(area.height() * SURE_FOR_CODE, area.height() - stackNeeds);
        int visible = Math.max(1, Math.min(rows.size(), (int) ((room - 2 * padding) / rowHeight)));
        Box box = new Box(area.x(), area.y(), area.width(), visible * rowHeight + 2 * padding);
        sheet.card(box, 7 * sheet.unit, sheet.palette.paper(), sheet.palette.border(), sheet.unit);

        String tag = currentTag(lesson.player().timeline(), moment, frame);
        int lit = tag.isEmpty() ? 0 : rows.stream().map(Row::tag).toList().indexOf(tag);
        int first = codeScroll.first(lit, rows.size(), visible);
        for (int i = first; i < Math.min(rows.size(), first + visible); i++) {
            Box line = new Box(
                    box.x() + sheet.unit,
                    box.y() + padding + (i - first) * rowHeight,
                    box.width() - 2 * sheet.unit,
                    rowHeight);
            if (!tag.isEmpty() && rows.get(i).tag().equals(tag)) {
                sheet.litRow(line, sheet.palette.highlight(), sheet.palette.accent());
            }
            CodeText.draw(
                    sheet,
                    rows.get(i).text(),
                    new Point(box.x() + 1.7 * padding, line.centre().y()),
                    type);
        }
        codeScroll.drawThumb(sheet, box, BigInteger.valueOf(rows.size()), visible);
        stackTop = box.bottom();
        stack(sheet, lesson, new Box(area.x(), stackTop, area.width(), area.bottom() - stackTop));
    }

    private static List<Row> rows(Listing.Routine routine) {
        return routine.lines().stream()
                .flatMap(line -> CodeText.fold(line.code(), COLUMNS).stream().map(text -> new Row(text, line.tag())))
                .toList();
    }

    /** A call further out is waiting at the line that made the next call in. */
    private static String currentTag(Timeline timeline, Moment moment, Frame frame) {
        int next = moment.stack().indexOf(frame) + 1;
        return next == moment.stack().size()
                ? moment.tag()
                : timeline.at(Grain.LINE, moment.stack().get(next).entry().subtract(BigInteger.ONE))
                        .tag();
    }

    /** The innermost call is on top. A deep stack scrolls rather than shrinks. */
    private void stack(Sheet sheet, Lesson lesson, Box area) {
        double unit = sheet.unit;
        Moment moment = lesson.player().moment();
        List<Frame> frames = moment.stack();
        sheet.heading(sheet.words.say("stack.title", frames.size()), area.x(), area.y() + 19 * unit);
        Box list = new Box(area.x(), area.y() + 32 * unit, area.width(), area.height() - 32 * unit);
        if (frames.isEmpty()) {
            sheet.paragraph(sheet.words.say("stack.empty"), list, sheet.type(Face.REGULAR, 15, sheet.palette.muted()));
            return;
        }
        FrameCard card = new FrameCard(sheet, lesson);
        double pitch = card.height() + 5 * unit;
        int visible = Math.max(1, (int) ((list.height() + (MARGIN + 4) * unit) / pitch));
        int focus = frames.size() - 1 - frames.indexOf(lesson.focus().at(moment).orElseThrow());
        stackScroll.restartOn(moment.lines());
        int first = stackScroll.first(focus, frames.size(), visible);
        for (int i = first; i < Math.min(frames.size(), first + visible); i++) {
            card.draw(
                    frames.get(frames.size() - 1 - i),
                    new Box(list.x(), list.y() + (i - first) * pitch, list.width(), pitch),
                    i == focus);
        }
        stackScroll.drawThumb(sheet, list, BigInteger.valueOf(frames.size()), visible);
    }
}
