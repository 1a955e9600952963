package hanoi.export;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.Typeface;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Numbers the shapes of a web page's pictures, so that each is stored once however many pictures have it. A shape is
 * stored as a list: its kind, its colour, and then the arguments of that kind's painter in {@code page.js}.
 */
final class ShapeTable implements Shape.Renderer {
    private final Map<List<Object>, Integer> numbers = new LinkedHashMap<>();

    /** The picture that is being added. */
    private List<Integer> runs = new ArrayList<>();

    /**
     * Returns the picture as its width, its height, and then pairs of a shape's number and how many shapes in a row
     * begin with it. One frame differs little from the last, so most of it is a few long runs.
     */
    List<Integer> add(Picture picture) {
        runs = new ArrayList<>(List.of((int) picture.width(), (int) picture.height()));
        picture.shapes().forEach(shape -> shape.render(this));
        return runs;
    }

    /** Every shape so far, in the order of their numbers. */
    List<List<Object>> shapes() {
        return List.copyOf(numbers.keySet());
    }

    @Override
    public void paint(Shape.RoundRect rect) {
        Box box = rect.bounds();
        store(
                "rect",
                rect,
                Stream.of(box.x(), box.y(), Math.max(0, box.width()), Math.max(0, box.height()), rect.radius()));
    }

    @Override
    public void paint(Shape.Polygon polygon) {
        store("polygon", polygon, coordinates(polygon.points()));
    }

    @Override
    public void paint(Shape.Line line) {
        store("line", line, Stream.concat(Stream.of(line.width(), line.dash()), coordinates(line.points())));
    }

    @Override
    public void paint(Shape.Text text) {
        Typeface typeface = text.style().typeface();
        store(
                "text",
                text,
                Stream.<Object>of(
                        text.anchor().x(),
                        text.baseline(),
                        text.style().size(),
                        text.width(),
                        2 * text.align().share(),
                        typeface.isBold() ? 1 : 0,
                        typeface.isCode() ? 1 : 0,
                        text.text()));
    }

    @Override
    public void paint(Shape.Image image) {
        throw new IllegalArgumentException("a page has a slide's pictures as HTML, which SlideHtml writes");
    }

    private static Stream<Double> coordinates(List<Point> points) {
        return points.stream().flatMap(point -> Stream.of(point.x(), point.y()));
    }

    private void store(String kind, Shape shape, Stream<?> values) {
        List<Object> stored = new ArrayList<>(List.of(kind, shape.colour().toString()));
        values.forEach(value -> stored.add(value instanceof Double number ? rounded(number) : value));
        int number = numbers.computeIfAbsent(stored, first -> numbers.size());
        int size = runs.size();
        if (size > 2 && runs.get(size - 2) + runs.get(size - 1) == number) {
            runs.set(size - 1, runs.get(size - 1) + 1);
        } else {
            runs.addAll(List.of(number, 1));
        }
    }

    /** A tenth of a pixel is as fine as the eye can see. */
    private static Number rounded(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0 ? (Number) (tenths / 10) : (Number) (tenths / 10.0);
    }
}
