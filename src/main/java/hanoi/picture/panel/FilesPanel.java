package hanoi.picture.panel;

import hanoi.mode.CheckedFile;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.math.BigInteger;
import java.util.List;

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
        List<CheckedFile> entries = workspace.checkMode().checkedFiles();
        picture.heading(
                picture.messages.get(
                        "check-mode.tally",
                        entries.stream()
                                .filter(entry -> entry.verdict().passes())
                                .count(),
                        entries.size()),
                area.x(),
                area.y() + 6 * unit);
        Box list = area.below(area.y() + 22 * unit);
        double height = 30 * unit;
        int visible = Math.max(1, (int) (list.height() / height));
        int current = workspace
                .checkMode()
                .file()
                .map(entries.stream().map(CheckedFile::file).toList()::indexOf)
                .orElse(-1);
        int first = scroll.first(Math.max(0, current), entries.size(), visible);
        for (int i = first; i < Math.min(entries.size(), first + visible); i++) {
            CheckedFile entry = entries.get(i);
            Box box = new Box(list.x(), list.y() + (i - first) * height, list.width(), height);
            // An edited text is not highlighted, since its verdict may differ from the one listed for its file.
            if (i == current && workspace.checkMode().isUneditedFile()) {
                picture.highlightedRow(box, picture.palette.highlight(), picture.palette.accent());
            }
            double y = box.centre().y();
            String verdict =
                    picture.messages.get("check-mode.verdict." + entry.verdict().id());
            TextStyle bold = picture.style(
                    Typeface.BOLD, 13.5, picture.verdictColour(entry.verdict().passes()));
            TextStyle plain = picture.style(Typeface.REGULAR, 15, picture.palette.text());
            picture.verdictIcon(
                    new Point(box.x() + 18 * unit, y),
                    8.5 * unit,
                    entry.verdict().passes());
            picture.text(
                    plain.clip(entry.name(), box.width() - bold.width(verdict) - 52 * unit),
                    box.x() + 34 * unit,
                    y,
                    plain);
            picture.text(verdict, new Point(box.right() - 8 * unit, y), Shape.Align.RIGHT, bold);
            picture.hotspot(
                    box,
                    () -> entry.name() + "\n" + picture.messages.capitalised(entry.message()),
                    clicked -> clicked.checkMode().open(List.of(entry.file())));
        }
        scroll.drawThumb(picture, list, BigInteger.valueOf(entries.size()), visible);
    }
}
