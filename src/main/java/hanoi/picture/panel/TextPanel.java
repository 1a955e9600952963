package hanoi.picture.panel;

import hanoi.check.Report;
import hanoi.check.submission.UniqueNames;
import hanoi.mode.CheckMode;
import hanoi.mode.Workspace;
import hanoi.mode.checking.DisplayedText;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.support.Message;
import java.math.BigInteger;
import java.util.List;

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
        double below = VerdictCard.draw(
                picture,
                Message.of("check-mode.verdict." + report.verdict().id()),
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

    private void drawLines(PictureBuilder picture, CheckMode checkMode, Report report, Box area) {
        double unit = picture.unit;
        DisplayedText shown = checkMode.text();
        TextStyle style = picture.style(Typeface.CODE, 15, picture.palette.text());
        double height = 22 * unit;
        int visible = Math.max(1, (int) ((area.height() - 8 * unit) / height));
        int mistake = checkMode
                .mistakeHere()
                .or(report::mistake)
                .map(Report.Mistake::line)
                .orElse(0);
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
                picture.faultyRow(box, true);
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
