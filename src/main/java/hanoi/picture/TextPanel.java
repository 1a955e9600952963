package hanoi.picture;

import hanoi.check.Report;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.lesson.Review;
import hanoi.lesson.ShownText;
import hanoi.model.Phrase;
import hanoi.text.Words;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The verdict on a program's output, above that output with the current line lit and the mistake marked. */
public final class TextPanel extends Panel {
    private static final double MOST_FOR_VERDICT = 0.5;
    private static final int LETTERS_A_ROW = 200;

    private final Scroll scroll = new Scroll();

    @Override
    public String id() {
        return "text";
    }

    @Override
    public boolean suits(Lesson lesson) {
        return lesson.mode() == Mode.CHECK;
    }

    @Override
    public void scroll(int rows, Point at) {
        scroll.by(rows);
    }

    @Override
    void draw(Sheet sheet, Lesson lesson, Box area) {
        Review review = lesson.review();
        if (review.report().isEmpty()) {
            sheet.paragraph(
                    sheet.words.say("review.welcome"), area, sheet.type(Face.REGULAR, 17, sheet.palette.muted()));
            return;
        }
        Report report = review.report().orElseThrow();
        double below = verdict(
                sheet,
                report,
                review.file()
                        .map(path -> sheet.words.say(
                                review.isAsStored() ? "review.file" : "review.file.edited",
                                String.valueOf(path.getFileName()))),
                new Box(area.x(), area.y(), area.width(), area.height() * (review.isEditing() ? 1 : MOST_FOR_VERDICT)));
        if (!review.isEditing()) {
            lines(sheet, review, report, area.from(below + 10 * sheet.unit));
        }
    }

    /** Draws the card no taller than {@code area}, in smaller type if need be, and gives the y where it ends. */
    private static double verdict(Sheet sheet, Report report, Optional<String> file, Box area) {
        double unit = sheet.unit;
        Words words = sheet.words;
        List<String> paragraphs = Stream.of(
                        List.of(report.message()),
                        report.notes(),
                        List.of(Phrase.of("review.reading", report.reading())))
                .flatMap(List::stream)
                .map(words::sentence)
                .toList();
        Box inner = new Box(
                area.x() + 10 * unit, area.y() + 34 * unit, area.width() - 20 * unit, area.height() - 38 * unit);
        Type type = sheet.type(Face.REGULAR, 15, sheet.palette.text());
        while (height(sheet, paragraphs, type, inner) > inner.height() && type.size() > 6) {
            type = type.sized(type.size() * 0.95);
        }
        Box card = new Box(area.x(), area.y(), area.width(), height(sheet, paragraphs, type, inner) + 38 * unit);
        Ink ink = sheet.verdictInk(report.verdict().passes());
        sheet.card(card, 7 * unit, sheet.palette.paper(), ink, 2 * unit);
        sheet.sign(
                new Point(card.x() + 22 * unit, card.y() + 20 * unit),
                10 * unit,
                report.verdict().passes());
        String title = words.say("review.verdict." + report.verdict().id());
        Type bold = sheet.type(Face.BOLD, 17, ink);
        sheet.text(title, card.x() + 40 * unit, card.y() + 20 * unit, bold);
        Type muted = sheet.type(Face.REGULAR, 13, sheet.palette.muted());
        file.ifPresent(name -> sheet.text(
                muted.clip(name, card.width() - bold.width(title) - 64 * unit),
                new Point(card.right() - 12 * unit, card.y() + 20 * unit),
                Shape.Align.RIGHT,
                muted));
        double y = inner.y();
        for (int i = 0; i < paragraphs.size(); i++) {
            y = 4 * unit
                    + sheet.paragraph(
                            paragraphs.get(i), inner.from(y), i == paragraphs.size() - 1 ? type.in(muted.ink()) : type);
        }
        return card.bottom();
    }

    private static double height(Sheet sheet, List<String> paragraphs, Type type, Box area) {
        return paragraphs.stream()
                .mapToDouble(text -> sheet.paragraphHeight(text, area.width(), type) + 4 * sheet.unit)
                .sum();
    }

    private void lines(Sheet sheet, Review review, Report report, Box area) {
        double unit = sheet.unit;
        ShownText shown = review.shown();
        Type type = sheet.type(Face.CODE, 15, sheet.palette.text());
        double height = 22 * unit;
        int visible = Math.max(1, (int) ((area.height() - 8 * unit) / height));
        int mistake = report.mistake().map(Report.Mistake::line).orElse(0);
        int first = scroll.first(
                Math.max(0, (review.mistakeHere().isPresent() ? mistake : review.currentLine()) - 1),
                shown.lines(),
                visible);
        sheet.card(area, 7 * unit, sheet.palette.paper(), sheet.palette.border(), unit);
        double gutter = type.width(Integer.toString(shown.lines())) + 10 * unit;
        double room = area.width() - gutter - 38 * unit;
        // Rows that no line needs go to those that are too long, such as one list of all the moves.
        int spare = Math.max(0, visible - shown.lines());
        double y = area.y() + 4 * unit;
        for (int line = first + 1; line <= Math.min(first + visible, shown.lines()); line++) {
            String text = shown.line(line, LETTERS_A_ROW * (1 + spare));
            // The font for Chinese is not of fixed width.
            Type own = Face.needsChineseFont(text) ? new Type(Face.REGULAR, type.size(), type.ink()) : type;
            Type fitted = own.sized(
                    Math.max(0.78 * own.size(), own.fitting(text, room).size()));
            List<String> rows = fitted.wrap(text, room + 0.01, 1 + spare);
            spare -= rows.size() - 1;
            Box box = new Box(area.x() + unit, y, area.width() - 2 * unit, rows.size() * height);
            if (line == mistake) {
                sheet.litRow(box, sheet.palette.bad().towards(sheet.palette.paper(), 0.86), sheet.palette.bad());
                sheet.sign(new Point(box.right() - 13 * unit, y + height / 2), 8 * unit, false);
            } else if (line == review.currentLine()) {
                sheet.litRow(box, sheet.palette.highlight(), sheet.palette.accent());
            }
            sheet.text(
                    Integer.toString(line),
                    new Point(box.x() + gutter, y + height / 2),
                    Shape.Align.RIGHT,
                    type.in(sheet.palette.muted()));
            for (String row : rows) {
                sheet.text(fitted.clip(row, room + 0.01), box.x() + gutter + 10 * unit, y + height / 2, fitted);
                y += height;
            }
            int number = line;
            sheet.spot(
                    box,
                    () -> shown.line(number, LETTERS_A_ROW),
                    lesson -> lesson.review().seekLine(number));
        }
        scroll.drawThumb(sheet, area, BigInteger.valueOf(shown.lines()), visible);
    }
}
