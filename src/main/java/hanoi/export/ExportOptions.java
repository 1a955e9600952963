package hanoi.export;

import hanoi.mode.PanelId;
import hanoi.picture.draw.Appearance;
import hanoi.picture.page.BoardWithPanel;
import hanoi.picture.page.Handout;
import hanoi.picture.panel.Panel;
import hanoi.text.MoveFormat;
import java.util.Optional;

/** How an export should look. Each kind of file uses the parts that mean something for it. */
public record ExportOptions(
        Appearance appearance, PixelSize size, Handout.Paper paper, boolean worksheet, MoveFormat format) {

    /** The page for a board with {@code panel}. The panel is a new one, so the window's is left alone. */
    public BoardWithPanel layout(PanelId panel) {
        return new BoardWithPanel(
                appearance,
                panel == PanelId.NONE ? Optional.empty() : Optional.of(Panel.create(panel)),
                size.width(),
                size.height());
    }
}
