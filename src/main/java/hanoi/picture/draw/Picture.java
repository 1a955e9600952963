package hanoi.picture.draw;

import hanoi.mode.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Shapes in painting order on a background, and the places among them that answer to the pointer. */
public record Picture(double width, double height, Rgb background, List<Shape> shapes, List<Hotspot> hotspots) {
    /** A place that explains itself when pointed at, and does something to the lesson when clicked. */
    public record Hotspot(Box box, Supplier<String> tip, Consumer<Workspace> action) {}

    /** The topmost spot at {@code point}. */
    public Optional<Hotspot> hotspotAt(Point point) {
        return hotspots.stream().filter(spot -> spot.box().contains(point)).reduce((lower, upper) -> upper);
    }
}
