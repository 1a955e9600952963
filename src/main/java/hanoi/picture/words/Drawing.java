package hanoi.picture.words;

import hanoi.picture.draw.Shape;
import java.util.ArrayList;
import java.util.List;

/** Shapes that are laid out from the point 0, 0, so that they can be measured first and placed later. */
final class Drawing {
    private final List<Shape> shapes = new ArrayList<>();
    private double width;
    private double height;
    private double smallestText = Double.POSITIVE_INFINITY;
    private boolean isCut;

    List<Shape> shapes() {
        return shapes;
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    /** The size of its smallest text, not counting powers, indices and line numbers. */
    double smallestText() {
        return smallestText;
    }

    /** Whether some of the words were left out. */
    boolean isCut() {
        return isCut;
    }

    void add(Shape shape) {
        shapes.add(shape);
    }

    /** Adds {@code part} with its top left corner at {@code x}, {@code y}. */
    void place(Drawing part, double x, double y) {
        part.shapes.forEach(shape -> shapes.add(shape.moved(x, y)));
        growTo(x + part.width, y + part.height);
        noteTextSize(part.smallestText);
        isCut |= part.isCut;
    }

    void growTo(double right, double bottom) {
        width = Math.max(width, right);
        height = Math.max(height, bottom);
    }

    void noteTextSize(double size) {
        smallestText = Math.min(smallestText, size);
    }

    void noteCut() {
        isCut = true;
    }

    /** The start of a list that may be far too long for any slide, which spares laying out the rest. */
    <T> List<T> firstOf(List<T> all) {
        int limit = 100;
        isCut |= all.size() > limit;
        return all.subList(0, Math.min(all.size(), limit));
    }
}
