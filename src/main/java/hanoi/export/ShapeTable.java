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
 * stored as the number of its form, its x and its y, because a flying disk is the same form in many places. A form is a
 * list: its kind, its colour, and then the other arguments of that kind's painter in {@code page.js}.
 */
final class ShapeTable implements Shape.Renderer {
    private final Map<List<Object>, Integer> forms = new LinkedHashMap<>();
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

    /** Every form so far, in the order of their numbers. */
    List<List<Object>> forms() {
        return List.copyOf(forms.keySet());
    }

    @Override
    public void paint(Shape.RoundRect rect) {
        Box box = rect.bounds();
        store(
                "rect",
                rect,
                new Point(box.x(), box.y()),
                Stream.of(Math.max(0, box.width()), Math.max(0, box.height()), rect.radius()));
    }

    @Override
    public void paint(Shape.Polygon polygon) {
        store("polygon", polygon, polygon.points().get(0), coordinates(polygon.points()));
    }

    @Override
    public void paint(Shape.Line line) {
        if (line.points().isEmpty()) {
            return;
        }
        store(
                "line",
                line,
                line.points().get(0),
                Stream.concat(Stream.of(line.width(), line.dash()), coordinates(line.points())));
    }

    @Override
    public void paint(Shape.Text text) {
        Typeface typeface = text.style().typeface();
        store(
                "text",
                text,
                new Point(text.anchor().x(), text.baseline()),
                Stream.<Object>of(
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

    /** Measured from the first point. */
    private static Stream<Double> coordinates(List<Point> points) {
        Point first = points.get(0);
        return points.stream().flatMap(point -> Stream.of(point.x() - first.x(), point.y() - first.y()));
    }

    private void store(String kind, Shape shape, Point place, Stream<?> values) {
        List<Object> form = new ArrayList<>(List.of(kind, shape.colour().toString()));
        values.forEach(value -> form.add(value instanceof Double number ? rounded(number) : value));
        int formNumber = forms.computeIfAbsent(form, first -> forms.size());
        List<Object> stored = List.of(formNumber, rounded(place.x()), rounded(place.y()));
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
