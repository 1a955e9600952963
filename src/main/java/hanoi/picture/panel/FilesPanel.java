package hanoi.picture.panel;

import hanoi.check.Verdict;
import hanoi.check.submission.Submission;
import hanoi.check.submission.UniqueNames;
import hanoi.mode.Workspace;
import hanoi.mode.checking.ClassList;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Lists each file of a folder with its verdict. Clicking a file opens it on the board. */
public final class FilesPanel extends Panel {
    private final ScrollPosition scroll = new ScrollPosition();

    @Override
    public void scroll(int rows, Point at) {
        scroll.scrollBy(rows);
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        double unit = picture.unit;
        ClassList classList = workspace.checkMode().classList();
        List<Submission> entries = classList.submissions();
        picture.heading(
                classList.lacksMarks()
                        ? picture.messages.get("check-mode.unchecked")
                        : picture.messages.get("check-mode.tally", classList.passes(), entries.size()),
                area.x(),
                area.y() + 6 * unit);
        Box list = area.below(area.y() + 22 * unit);
        double height = 30 * unit;
        int visible = Math.max(1, (int) (list.height() / height));
        int current = workspace.checkMode().file().map(entries::indexOf).orElse(-1);
        int first = scroll.first(Math.max(0, current), entries.size(), visible);
        for (int i = first; i < Math.min(entries.size(), first + visible); i++) {
            Submission entry = entries.get(i);
            Box box = new Box(list.x(), list.y() + (i - first) * height, list.width(), height);
            if (i == current) {
                picture.highlightedRow(box, picture.palette.highlight(), picture.palette.accent());
            }
            Optional<ClassList.Mark> mark = classList.markOf(entry);
            double verdictWidth = mark.map(
                            given -> verdictStyle(picture, given.verdict()).width(word(picture, given.verdict())))
                    .orElse(0.0);
            String name = UniqueNames.printable(entry.shortName());
            TextStyle plain = picture.style(Typeface.REGULAR, 15, picture.palette.text());
            picture.text(
                    plain.clip(name, box.width() - verdictWidth - 52 * unit),
                    box.x() + 34 * unit,
                    box.centre().y(),
                    plain);
            mark.ifPresent(given -> drawVerdict(picture, given.verdict(), box));
            picture.hotspot(
                    box,
                    () -> name
                            + mark.map(given -> "\n" + picture.messages.capitalised(given.message()))
                                    .orElse(""),
                    clicked -> clicked.checkMode().open(entry));
        }
        scroll.drawThumb(picture, list, BigInteger.valueOf(entries.size()), visible);
    }

    /** Draws an icon at the left of {@code row}, and a word at its right. */
    private static void drawVerdict(PictureBuilder picture, Verdict verdict, Box row) {
        double unit = picture.unit;
        double y = row.centre().y();
        picture.verdictIcon(new Point(row.x() + 18 * unit, y), 8.5 * unit, verdict.passes());
        picture.text(
                word(picture, verdict),
                new Point(row.right() - 8 * unit, y),
                Shape.Align.RIGHT,
                verdictStyle(picture, verdict));
    }

    private static String word(PictureBuilder picture, Verdict verdict) {
        return picture.messages.get("check-mode.verdict." + verdict.id());
    }

    private static TextStyle verdictStyle(PictureBuilder picture, Verdict verdict) {
        return picture.style(Typeface.BOLD, 13.5, picture.verdictColour(verdict.passes()));
    }
}
