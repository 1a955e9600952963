package hanoi.timeline.play;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    private static Player player(String puzzle, int sizes) {
        return new Player(Setup.of(Catalogue.named(puzzle), sizes).timeline());
    }

    private final Player player = player("classic", 10);

    @Test
    void quickStepsAllCount() {
        for (int i = 0; i < 50; i++) {
            player.forward();
        }
        for (int i = 0; i < 20; i++) {
            player.back();
        }
        player.tick(5);
        assertThat(player.moment().moves()).isEqualTo(30);
        assertThat(player.isMoving()).isFalse();
    }

    @Test
    void pausesInMidAirAndGoesOnFromThere() {
        player.play();
        player.tick(2.25);
        player.pause();
        player.tick(10);
        assertThat(player.moment().moves()).isEqualTo(3);
        assertThat(player.flight().progress()).isEqualTo(0.25);

        player.forward();
        player.tick(10);
        assertThat(player.flight()).isEqualTo(Flight.restingAt(player.timeline().at(BigInteger.valueOf(3))));
    }

    @Test
    void aStepBackIsTheSameFlight() {
        player.seek(BigInteger.TEN);
        player.forward();
        player.tick(0.25);
        Flight forwards = player.flight();
        player.tick(1);
        player.back();
        player.tick(0.75);
        assertThat(player.flight()).isEqualTo(forwards);
    }

    @Test
    void aNewSpeedAppliesToTheFlightUnderWay() {
        player.play();
        player.tick(0.5);
        player.setSpeed(0.25);
        player.tick(1);
        assertThat(player.flight().progress()).isEqualTo(0.75);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "adjacent", "two-colour", "three-colour"})
    void sixtyFourSizesPassInAMinuteAtTopSpeed(String puzzle) {
        Player fast = player(puzzle, 64);
        fast.changeSpeed(100);
        fast.play();
        fast.tick(59.5);
        assertThat(fast.isPlaying()).isTrue();
        fast.tick(1);
        assertThat(fast.isPlaying()).isFalse();
        assertThat(fast.moment().moves()).isEqualTo(fast.timeline().length());
    }

    @Test
    void playingAtTheEndStartsAgain() {
        player.toEnd();
        player.play();
        player.tick(0.5);
        assertThat(player.moment().moves()).isEqualTo(1);
    }
}
