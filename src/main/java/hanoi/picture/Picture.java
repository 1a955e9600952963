package hanoi.picture;

import hanoi.lesson.Lesson;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Shapes in painting order on a background, and the places among them that answer to the pointer. */
public record Picture(double width, double height, Ink background, List<Shape> shapes, List<Spot> spots) {
    /** A place that explains itself when pointed at, and does something to the lesson when clicked. */
    public record Spot(Box box, Supplier<String> tip, Consumer<Lesson> action) {}

    /** The topmost spot at {@code point}. */
    public Optional<Spot> spotAt(Point point) {
        return spots.stream().filter(spot -> spot.box().contains(point)).reduce((lower, upper) -> upper);
    }
}
