package hanoi.export;

import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.page.BoardWithPanel;
import hanoi.picture.page.Handout;
import hanoi.picture.panel.Panel;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.BadInputException;
import hanoi.text.MoveFormat;
import java.util.List;
import java.util.Optional;

/**
 * How an export should look. Each kind of file uses the parts that mean something for it.
 *
 * @param panel the id of the panel to draw beside the board
 */
public record ExportOptions(
        Appearance appearance,
        PixelSize size,
        Optional<String> panel,
        CodeLanguage codeLanguage,
        Handout.Paper paper,
        boolean worksheet,
        MoveFormat format) {
    /** A slide for {@code lesson}, with a panel of its own so that the window's is left alone. */
    public BoardWithPanel layout(Workspace workspace) {
        List<Panel> offered = Panel.suiting(workspace, codeLanguage);
        Optional<Panel> chosen = panel.map(id -> offered.stream()
                .filter(candidate -> candidate.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "error.panel", id, offered.stream().map(Panel::id).toList())));
        return new BoardWithPanel(appearance, chosen, size.width(), size.height());
    }
}
