package hanoi.picture;

import hanoi.lesson.Lesson;

/** One of the pictures that stand beside the board. A panel remembers nothing but how far it is scrolled. */
public abstract class Panel {
    private static final double USUAL_WIDTH = 390;
    private static final double USUAL_HEIGHT = 500;
    private static final double SMALLEST_UNIT = 0.9;

    /** The space between a panel's edge and its contents, in units. */
    static final double MARGIN = 14;

    Panel() {}

    /** Names the panel in the wording and in the preferences. */
    public abstract String id();

    /** Scrolls down by some rows, or up if {@code rows} is negative. */
    public void scroll(int rows) {}

    /** The panel at this size. Its text grows with it, so a wider panel can be read from further back. */
    public final Picture draw(Lesson lesson, Look look, double width, double height) {
        double unit = Math.max(SMALLEST_UNIT, Math.min(width / USUAL_WIDTH, height / USUAL_HEIGHT));
        Sheet sheet = new Sheet(width, height, unit, look);
        draw(sheet, lesson, new Box(0, 0, width, height).grown(-MARGIN * unit));
        return sheet.on(look.palette().panel());
    }

    abstract void draw(Sheet sheet, Lesson lesson, Box area);
}
