package hanoi.ui.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreensTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1440, 860);
    private static final Rectangle2D PROJECTOR = new Rectangle2D(-1024, 0, 1024, 768);
    private static final Screens BOTH = new Screens(List.of(LAPTOP, PROJECTOR));
    private static final Screens ALONE = new Screens(List.of(LAPTOP));

    @Test
    void theClassGetsTheSecondScreenUnlessAnotherThatIsThereWasChosen() {
        assertThat(BOTH.projector(OptionalInt.empty())).isEqualTo(1);
        assertThat(BOTH.otherThan(1)).contains(LAPTOP);
        assertThat(BOTH.projector(OptionalInt.of(0))).isZero();
        assertThat(BOTH.projector(OptionalInt.of(2))).isEqualTo(1);
        assertThat(ALONE.projector(OptionalInt.of(1))).isZero();
        assertThat(ALONE.otherThan(0)).isEmpty();
    }

    @Test
    void aWindowStaysWhereItWasUnlessItsScreenHasGone() {
        Rectangle2D onProjector = new Rectangle2D(-1000, 40, 900, 600);
        assertThat(BOTH.visiblePlace(onProjector)).isEqualTo(onProjector);
        assertThat(ALONE.visiblePlace(onProjector)).isEqualTo(new Rectangle2D(270, 130, 900, 600));
        assertThat(ALONE.visiblePlace(new Rectangle2D(-50, -30, 2000, 600)))
                .isEqualTo(new Rectangle2D(0, 0, 1440, 600));
    }

    @ParameterizedTest
    @CsvSource({"800, 600, 800, 600", "1366, 728, 1280, 728", "1920, 1040, 1280, 756", "3840, 2100, 2489, 1470"})
    void aFirstWindowSuitsItsScreen(int screenWidth, int screenHeight, int width, int height) {
        Rectangle2D place = new Screens(List.of(new Rectangle2D(0, 0, screenWidth, screenHeight))).defaultPlace();
        assertThat(List.of(place.getWidth(), place.getHeight())).containsExactly((double) width, (double) height);
    }
}
