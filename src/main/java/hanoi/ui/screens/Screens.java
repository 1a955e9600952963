package hanoi.ui.screens;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;

/** The usable area of each screen, the primary one first, and the choices that depend on them. */
record Screens(List<Rectangle2D> areas) {
    private static final double USUAL_WIDTH = 1280;
    private static final double USUAL_HEIGHT = 756;
    private static final double SHARE_OF_LARGE_SCREEN = 0.7;
    private static final double NOTES_WIDTH = 760;
    private static final double NOTES_HEIGHT = 560;

    static Screens current() {
        return new Screens(Stream.concat(Stream.of(Screen.getPrimary()), Screen.getScreens().stream())
                .map(Screen::getVisualBounds)
                .distinct()
                .toList());
    }

    /** Where a first window opens: in the middle of the primary screen, at a size that suits it. */
    Rectangle2D defaultPlace() {
        Rectangle2D screen = areas.get(0);
        double scale = Math.max(
                1,
                SHARE_OF_LARGE_SCREEN * Math.min(screen.getWidth() / USUAL_WIDTH, screen.getHeight() / USUAL_HEIGHT));
        return centred(Math.rint(scale * USUAL_WIDTH), Math.rint(scale * USUAL_HEIGHT), screen);
    }

    /** The nearest place to {@code wanted} that is all on one screen: its own, or the primary if its own has gone. */
    Rectangle2D visiblePlace(Rectangle2D wanted) {
        Rectangle2D screen = areas.get(indexOf(wanted).orElse(0));
        Rectangle2D fitted = centred(wanted.getWidth(), wanted.getHeight(), screen);
        return indexOf(wanted).isEmpty()
                ? fitted
                : new Rectangle2D(
                        Math.max(screen.getMinX(), Math.min(wanted.getMinX(), screen.getMaxX() - fitted.getWidth())),
                        Math.max(screen.getMinY(), Math.min(wanted.getMinY(), screen.getMaxY() - fitted.getHeight())),
                        fitted.getWidth(),
                        fitted.getHeight());
    }

    /** The screen that holds the middle of {@code place}, if one does. */
    Optional<Integer> indexOf(Rectangle2D place) {
        return IntStream.range(0, areas.size())
                .filter(i -> areas.get(i)
                        .contains(place.getMinX() + place.getWidth() / 2, place.getMinY() + place.getHeight() / 2))
                .boxed()
                .findFirst();
    }

    /** The screen for the class: the {@code chosen} one if it is there, or else the second if there is one. */
    int projector(OptionalInt chosen) {
        return chosen.stream().filter(index -> index < areas.size()).findFirst().orElse(Math.min(1, areas.size() - 1));
    }

    /** The screen for the teacher's notes, if the class does not have the only one. */
    Optional<Rectangle2D> otherThan(int projector) {
        return IntStream.range(0, areas.size())
                .filter(index -> index != projector)
                .mapToObj(areas::get)
                .findFirst();
    }

    /** Where the notes open as an ordinary window: in the bottom right corner of the screen that has the slides. */
    Rectangle2D notesPlace(Rectangle2D slides) {
        Rectangle2D screen = areas.get(indexOf(slides).orElse(0));
        double width = Math.min(NOTES_WIDTH, screen.getWidth());
        double height = Math.min(NOTES_HEIGHT, screen.getHeight());
        return new Rectangle2D(screen.getMaxX() - width, screen.getMaxY() - height, width, height);
    }

    /** A place of this size, or as near as fits, in the middle of {@code screen}. */
    static Rectangle2D centred(double width, double height, Rectangle2D screen) {
        double fittedWidth = Math.min(width, screen.getWidth());
        double fittedHeight = Math.min(height, screen.getHeight());
        return new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - fittedWidth) / 2,
                screen.getMinY() + (screen.getHeight() - fittedHeight) / 2,
                fittedWidth,
                fittedHeight);
    }
}
