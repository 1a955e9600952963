package hanoi.picture.panel;

import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.solver.listing.CodeLanguage;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One of the pictures that stand beside the board. It keeps only what belongs to the view, such as how far it is scrolled. */
public abstract class Panel {
    private static final double DEFAULT_WIDTH = 390;
    private static final double DEFAULT_HEIGHT = 450;
    private static final double MIN_UNIT = 0.9;

    /** The space between a panel's edge and its contents, in units. */
    static final double MARGIN = 14;

    Panel() {}

    /** A new panel, scrolled to nowhere yet. There is none for {@link PanelId#NONE}. */
    public static Panel create(PanelId id, Supplier<CodeLanguage> codeLanguage) {
        return switch (id) {
            case TEXT -> new TextPanel();
            case FILES -> new FilesPanel();
            case CODE -> new CodePanel(codeLanguage);
            case TREE -> new TreePanel();
            case MOVES -> new MovesPanel();
            case MAP -> new MapPanel();
            case COUNT -> new CountPanel();
            case NONE -> throw new IllegalArgumentException("a closed side panel is not drawn");
        };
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
