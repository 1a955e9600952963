package hanoi.picture.panel;

import hanoi.check.Report;
import hanoi.check.submission.UniqueNames;
import hanoi.mode.CheckMode;
import hanoi.mode.Workspace;
import hanoi.mode.checking.DisplayedText;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.support.Message;
import hanoi.text.Messages;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows the verdict on a program's output and, below it, the output with the current line and the mistake marked. */
public final class TextPanel extends Panel {
    private static final double MAX_VERDICT_SHARE = 0.5;
    private static final int CHARACTERS_PER_ROW = 200;

    private final ScrollPosition scroll = new ScrollPosition();

    @Override
    public void scroll(int rows, Point at) {
        scroll.scrollBy(rows);
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        CheckMode checkMode = workspace.checkMode();
        if (checkMode.report().isEmpty()) {
            picture.paragraph(
                    picture.messages.get(checkMode.lacksReport() ? "check-mode.unchecked" : "check-mode.welcome"),
                    area,
                    picture.style(Typeface.REGULAR, 17, picture.palette.muted()));
            return;
        }
        Report report = checkMode.report().orElseThrow();
        double below = drawVerdict(
                picture,
                report,
                checkMode
                        .file()
                        .map(file -> picture.messages.get(
                                checkMode.isUneditedFile() ? "check-mode.file" : "check-mode.file.edited",
                                UniqueNames.printable(file.shortName()))),
                new Box(
                        area.x(),
                        area.y(),
                        area.width(),
                        area.height() * (checkMode.isEditing() ? 1 : MAX_VERDICT_SHARE)));
        if (!checkMode.isEditing()) {
            drawLines(picture, checkMode, report, area.below(below + 10 * picture.unit));
        }
    }

    /** Draws the verdict's card, shrinking the font until it fits in {@code area}, and returns its bottom y. */
    private static double drawVerdict(PictureBuilder picture, Report report, Optional<String> file, Box area) {
        double unit = picture.unit;
        Messages messages = picture.messages;
        List<String> paragraphs = Stream.of(
                        List.of(report.message()),
                        report.notes(),
                        List.of(Message.of("check-mode.reading", report.reading())))
                .flatMap(List::stream)
                .map(messages::capitalised)
                .toList();
        Box inner = new Box(
                area.x() + 10 * unit, area.y() + 34 * unit, area.width() - 20 * unit, area.height() - 38 * unit);
        TextStyle style = picture.style(Typeface.REGULAR, 15, picture.palette.text());
        while (height(picture, paragraphs, style, inner) > inner.height() && style.size() > 6) {
            style = style.withSize(style.size() * 0.95);
        }
        Box card = new Box(area.x(), area.y(), area.width(), height(picture, paragraphs, style, inner) + 38 * unit);
        Rgb colour = picture.verdictColour(report.verdict().passes());
        picture.card(card, 7 * unit, picture.palette.background(), colour, 2 * unit);
        picture.verdictIcon(
                new Point(card.x() + 22 * unit, card.y() + 20 * unit),
                10 * unit,
                report.verdict().passes());
        String title = messages.get("check-mode.verdict." + report.verdict().id());
        TextStyle bold = picture.style(Typeface.BOLD, 17, colour);
        picture.text(title, card.x() + 40 * unit, card.y() + 20 * unit, bold);
        TextStyle muted = picture.style(Typeface.REGULAR, 13, picture.palette.muted());
        file.ifPresent(name -> picture.text(
                muted.clip(name, card.width() - bold.width(title) - 64 * unit),
                new Point(card.right() - 12 * unit, card.y() + 20 * unit),
                Shape.Align.RIGHT,
                muted));
        double y = inner.y();
        for (int i = 0; i < paragraphs.size(); i++) {
            y = 4 * unit
                    + picture.paragraph(
                            paragraphs.get(i),
                            inner.below(y),
                            i == paragraphs.size() - 1 ? style.withColour(muted.colour()) : style);
        }
        return card.bottom();
    }

    private static double height(PictureBuilder picture, List<String> paragraphs, TextStyle style, Box area) {
        return paragraphs.stream()
                .mapToDouble(text -> picture.paragraphHeight(text, area.width(), style) + 4 * picture.unit)
                .sum();
    }

    private void drawLines(PictureBuilder picture, CheckMode checkMode, Report report, Box area) {
        double unit = picture.unit;
        DisplayedText shown = checkMode.text();
        TextStyle style = picture.style(Typeface.CODE, 15, picture.palette.text());
        double height = 22 * unit;
        int visible = Math.max(1, (int) ((area.height() - 8 * unit) / height));
        int mistake = report.mistake().map(Report.Mistake::line).orElse(0);
        int first = scroll.first(
                Math.max(0, (checkMode.mistakeHere().isPresent() ? mistake : checkMode.currentLine()) - 1),
                shown.lines(),
                visible);
        picture.card(area, 7 * unit, picture.palette.background(), picture.palette.border(), unit);
        double gutter = style.width(Integer.toString(shown.lines())) + 10 * unit;
        double room = area.width() - gutter - 38 * unit;
        // If the text leaves rows free, use them to wrap long lines, such as all the moves printed as one list.
        int spareRows = Math.max(0, visible - shown.lines());
        double y = area.y() + 4 * unit;
        for (int line = first + 1; line <= Math.min(first + visible, shown.lines()); line++) {
            String text = shown.line(line, CHARACTERS_PER_ROW * (1 + spareRows));
            // The Chinese font is not monospaced, so it cannot be measured as code.
            TextStyle lineStyle = Typeface.needsChineseFont(text)
                    ? new TextStyle(Typeface.REGULAR, style.size(), style.colour())
                    : style;
            TextStyle fitted = lineStyle.withSize(Math.max(
                    0.78 * lineStyle.size(), lineStyle.shrunkToFit(text, room).size()));
            List<String> rows = fitted.wrap(text, room + 0.01, 1 + spareRows);
            spareRows -= rows.size() - 1;
            Box box = new Box(area.x() + unit, y, area.width() - 2 * unit, rows.size() * height);
            if (line == mistake) {
                picture.highlightedRow(
                        box,
                        picture.palette.bad().mixedWith(picture.palette.background(), 0.86),
                        picture.palette.bad());
                picture.verdictIcon(new Point(box.right() - 13 * unit, y + height / 2), 8 * unit, false);
            } else if (line == checkMode.currentLine()) {
                picture.highlightedRow(box, picture.palette.highlight(), picture.palette.accent());
            }
            picture.text(
                    Integer.toString(line),
                    new Point(box.x() + gutter, y + height / 2),
                    Shape.Align.RIGHT,
                    style.withColour(picture.palette.muted()));
            for (String row : rows) {
                picture.text(fitted.clip(row, room + 0.01), box.x() + gutter + 10 * unit, y + height / 2, fitted);
                y += height;
            }
            int number = line;
            picture.hotspot(
                    box,
                    () -> shown.line(number, CHARACTERS_PER_ROW),
                    workspace -> workspace.checkMode().seekLine(number));
        }
        scroll.drawThumb(picture, area, BigInteger.valueOf(shown.lines()), visible);
    }
}
