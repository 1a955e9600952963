package hanoi.picture;

import hanoi.lesson.HandedIn;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import java.math.BigInteger;
import java.util.List;

/** Each file of a folder with its verdict. A click puts one on the board. */
public final class FilesPanel extends Panel {
    private final Scroll scroll = new Scroll();

    @Override
    public String id() {
        return "files";
    }

    @Override
    public boolean suits(Lesson lesson) {
        return lesson.mode() == Mode.CHECK && !lesson.review().entries().isEmpty();
    }

    @Override
    public void scroll(int rows, Point at) {
        scroll.by(rows);
    }

    @Override
    void draw(Sheet sheet, Lesson lesson, Box area) {
        double unit = sheet.unit;
        List<HandedIn> entries = lesson.review().entries();
        sheet.heading(
                sheet.words.say(
                        "review.tally",
                        entries.stream()
                                .filter(entry -> entry.verdict().passes())
                                .count(),
                        entries.size()),
                area.x(),
                area.y() + 6 * unit);
        Box list = area.from(area.y() + 22 * unit);
        double height = 30 * unit;
        int visible = Math.max(1, (int) (list.height() / height));
        int current = lesson.review()
                .file()
                .map(entries.stream().map(HandedIn::file).toList()::indexOf)
                .orElse(-1);
        int first = scroll.first(Math.max(0, current), entries.size(), visible);
        for (int i = first; i < Math.min(entries.size(), first + visible); i++) {
            HandedIn entry = entries.get(i);
            Box box = new Box(list.x(), list.y() + (i - first) * height, list.width(), height);
            // The list has the verdicts on the files, and an edited text may have another.
            if (i == current && lesson.review().isAsStored()) {
                sheet.litRow(box, sheet.palette.highlight(), sheet.palette.accent());
            }
            double y = box.centre().y();
            String verdict = sheet.words.say("review.verdict." + entry.verdict().id());
            Type bold =
                    sheet.type(Face.BOLD, 13.5, sheet.verdictInk(entry.verdict().passes()));
            Type plain = sheet.type(Face.REGULAR, 15, sheet.palette.text());
            sheet.sign(
                    new Point(box.x() + 18 * unit, y),
                    8.5 * unit,
                    entry.verdict().passes());
            sheet.text(
                    plain.clip(entry.name(), box.width() - bold.width(verdict) - 52 * unit),
                    box.x() + 34 * unit,
                    y,
                    plain);
            sheet.text(verdict, new Point(box.right() - 8 * unit, y), Shape.Align.RIGHT, bold);
            sheet.spot(
                    box,
                    () -> entry.name() + "\n" + sheet.words.sentence(entry.message()),
                    clicked -> clicked.review().open(List.of(entry.file())));
        }
        scroll.drawThumb(sheet, list, BigInteger.valueOf(entries.size()), visible);
    }
}
