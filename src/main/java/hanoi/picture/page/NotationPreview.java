package hanoi.picture.page;

import hanoi.picture.board.MiniBoard;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.text.Messages;
import hanoi.timeline.CallSignature;
import java.util.ArrayList;
import java.util.List;

/** Shows what a notation looks like: the goal of the classic puzzle, and the recursion that reaches it. */
public final class NotationPreview {
    private static final double DEFAULT_HEIGHT = 270;

    private NotationPreview() {}

    public static Picture draw(Notation chosen, Appearance appearance, double width, double height) {
        Setup setup = Setup.of(Catalogue.types().get(0), 3).withTarget(chosen.target());
        Notation notation = chosen.forPegs(setup.puzzle().rules().pegs());
        Messages messages = new Messages(appearance.messages().language(), notation);
        double unit = height / DEFAULT_HEIGHT;
        PictureBuilder picture =
                new PictureBuilder(width, height, unit, new Appearance(appearance.palette(), messages));
        Box area = new Box(0, 0, width, height).grown(-10 * unit);
        Box board = new Box(area.x(), area.y(), area.width(), 66 * unit);
        MiniBoard.draw(
                picture,
                setup.puzzle(),
                setup.puzzle().goal(),
                board,
                setup.puzzle().disks());

        CallSignature root = setup.timeline(notation).root().orElseThrow().signature();
        List<String> lines = new ArrayList<>();
        setup.listing(notation).lines(root.name(), notation, messages::get).stream()
                .filter(line -> !line.isComment())
                .forEach(line -> lines.add("  ".repeat(line.depth()) + line.text()));
        lines.add(notation.call(root));
        Box code = area.below(board.bottom() + 8 * unit);
        double rowHeight = Math.min(22 * unit, code.height() / lines.size());
        TextStyle style = picture.style(Typeface.CODE, 14, picture.palette.text());
        for (String line : lines) {
            style = style.shrunkToFit(line, code.width());
        }
        for (int row = 0; row < lines.size(); row++) {
            picture.text(
                    lines.get(row),
                    code.x(),
                    code.y() + (row + 0.5) * rowHeight,
                    row < lines.size() - 1 ? style : style.withColour(picture.palette.accent()));
        }
        return picture.build(picture.palette.panel());
    }
}
