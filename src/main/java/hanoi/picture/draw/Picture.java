package hanoi.picture.draw;

import hanoi.mode.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A finished drawing: a background, the shapes in painting order, and the areas that respond to the mouse. */
public record Picture(
        double width, double height, Rgb background, List<Shape> shapes, List<Hotspot> hotspots, List<Track> tracks) {
    /** A picture that does not answer to the pointer. */
    public Picture(double width, double height, Rgb background, List<Shape> shapes) {
        this(width, height, background, shapes, List.of(), List.of());
    }

    /** An area that follows the pointer from a press in it until the release, as a slider does. */
    public record Track(Box box, BiConsumer<Workspace, Point> action) {}

    public Optional<Track> trackAt(Point point) {
        return tracks.stream().filter(track -> track.box().contains(point)).findFirst();
    }

    /** An area that shows a tooltip when pointed at, and runs an action on the workspace when clicked. */
    public record Hotspot(Box box, Supplier<String> tip, Consumer<Workspace> action) {}

    /** The topmost hotspot at {@code point}. */
    public Optional<Hotspot> hotspotAt(Point point) {
        return hotspots.stream()
                .filter(hotspot -> hotspot.box().contains(point))
                .reduce((lower, upper) -> upper);
    }
}
