package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.solver.Dialect;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One of the pictures that stand beside the board. A panel keeps nothing of the lesson's own state. */
public abstract class Panel {
    private static final double USUAL_WIDTH = 390;
    private static final double USUAL_HEIGHT = 450;
    private static final double SMALLEST_UNIT = 0.9;

    /** The space between a panel's edge and its contents, in units. */
    static final double MARGIN = 14;

    Panel() {}

    /** Names the panel in the wording and in the preferences. */
    public abstract String id();

    /** One of each, in the order of their tabs. */
    public static List<Panel> all(Supplier<Dialect> dialect) {
        return List.of(
                new TextPanel(),
                new FilesPanel(),
                new CodePanel(dialect),
                new TreePanel(),
                new MovesPanel(),
                new MapPanel(),
                new CountPanel());
    }

    /** A fresh one of each that {@link #suits} the lesson. */
    public static List<Panel> suiting(Lesson lesson, Dialect dialect) {
        return all(() -> dialect).stream().filter(panel -> panel.suits(lesson)).toList();
    }

    /** Whether this panel has anything to say about {@code lesson}. */
    public boolean suits(Lesson lesson) {
        return true;
    }

    /** Whether the moves on the board are a solver's. */
    static boolean followsSolver(Lesson lesson) {
        return lesson.mode() == Mode.WATCH || lesson.mode() == Mode.PREDICT;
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
    public final Picture draw(Lesson lesson, Look look, double width, double height) {
        double unit = Math.max(SMALLEST_UNIT, Math.min(width / USUAL_WIDTH, height / USUAL_HEIGHT));
        Sheet sheet = new Sheet(width, height, unit, look);
        draw(sheet, lesson, new Box(0, 0, width, height).grown(-MARGIN * unit));
        return sheet.on(look.palette().panel());
    }

    abstract void draw(Sheet sheet, Lesson lesson, Box area);
}
