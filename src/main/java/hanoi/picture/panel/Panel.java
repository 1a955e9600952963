package hanoi.picture.panel;

import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.solver.listing.CodeLanguage;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One of the pictures that stand beside the board. A panel keeps nothing of the lesson's own state. */
public abstract class Panel {
    private static final double DEFAULT_WIDTH = 390;
    private static final double DEFAULT_HEIGHT = 450;
    private static final double MIN_UNIT = 0.9;

    /** The space between a panel's edge and its contents, in units. */
    static final double MARGIN = 14;

    Panel() {}

    /** Names the panel in the wording and in the preferences. */
    public abstract String id();

    /** One of each, in the order of their tabs. */
    public static List<Panel> all(Supplier<CodeLanguage> codeLanguage) {
        return List.of(
                new TextPanel(),
                new FilesPanel(),
                new CodePanel(codeLanguage),
                new TreePanel(),
                new MovesPanel(),
                new MapPanel(),
                new CountPanel());
    }

    /** A fresh one of each that {@link #suits} the lesson. */
    public static List<Panel> suiting(Workspace workspace, CodeLanguage codeLanguage) {
        return all(() -> codeLanguage).stream()
                .filter(panel -> panel.suits(workspace))
                .toList();
    }

    /** Whether this panel has anything to say about {@code lesson}. */
    public boolean suits(Workspace workspace) {
        return true;
    }

    /** Whether the moves on the board are a solver's. */
    static boolean followsSolver(Workspace workspace) {
        return workspace.modeId() == ModeId.WATCH || workspace.modeId() == ModeId.PREDICT;
    }

    /** Whether the board should point out the current call while this panel is beside it. */
    public boolean explainsCalls() {
        return false;
    }

    /** Scrolls whatever is {@code at} that point down by some rows, or up if {@code rows} is negative. */
    public void scroll(int rows, Point at) {}

    /** Takes the pointer's place, or null when it leaves, and tells whether the picture depends on it. */
    public boolean point(@Nullable Point at) {
        return false;
    }

    /** The panel at this size. Its text grows with it, so a wider panel can be read from further back. */
    public final Picture draw(Workspace workspace, Appearance appearance, double width, double height) {
        double unit = Math.max(MIN_UNIT, Math.min(width / DEFAULT_WIDTH, height / DEFAULT_HEIGHT));
        PictureBuilder picture = new PictureBuilder(width, height, unit, appearance);
        draw(picture, workspace, new Box(0, 0, width, height).grown(-MARGIN * unit));
        return picture.build(appearance.palette().panel());
    }

    abstract void draw(PictureBuilder picture, Workspace workspace, Box area);
}
