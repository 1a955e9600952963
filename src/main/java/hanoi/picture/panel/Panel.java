package hanoi.picture.panel;

import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import org.jspecify.annotations.Nullable;

/**
 * Draws one of the tabs beside the board. A panel keeps only view state, such as how far it is scrolled, and reads
 * everything else from the {@link Workspace}.
 */
public abstract class Panel {
    private static final double DEFAULT_WIDTH = 390;
    private static final double DEFAULT_HEIGHT = 450;
    private static final double MIN_UNIT = 0.9;

    /** The space between a panel's edge and its contents, before scaling by the picture's unit. */
    static final double MARGIN = 14;

    Panel() {}

    /** Creates the panel for {@code id}, which must not be {@link PanelId#NONE}. */
    public static Panel create(PanelId id) {
        return switch (id) {
            case TEXT -> new TextPanel();
            case FILES -> new FilesPanel();
            case PLAN -> new PlanPanel();
            case CODE -> new CodePanel();
            case TREE -> new TreePanel();
            case MOVES -> new MovesPanel();
            case MAP -> new MapPanel();
            case COUNT -> new CountPanel();
            case NONE -> throw new IllegalArgumentException("a closed side panel is not drawn");
        };
    }

    /** Scrolls the part of the panel under the point {@code at} down by {@code rows}, or up if that is negative. */
    public void scroll(int rows, Point at) {}

    /** Called with the mouse's position, or null when it leaves. Returns true if the panel must be redrawn. */
    public boolean hover(@Nullable Point at) {
        return false;
    }

    /** Draws the panel. Its text grows with its size, so a larger panel can be read from further away. */
    public final Picture draw(Workspace workspace, Appearance appearance, double width, double height) {
        double unit = Math.max(MIN_UNIT, Math.min(width / DEFAULT_WIDTH, height / DEFAULT_HEIGHT));
        PictureBuilder picture = new PictureBuilder(width, height, unit, appearance.about(workspace));
        draw(picture, workspace, new Box(0, 0, width, height).grown(-MARGIN * unit));
        return picture.build(appearance.palette().panel());
    }

    abstract void draw(PictureBuilder picture, Workspace workspace, Box area);
}
