package hanoi.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class TowerTest {
    private final Tower tower = Tower.of(List.of(Tray.plain(3), Tray.plain(2)));

    @Test
    void pushAndPopLeaveTheOldTowerAsItWas() {
        Tower taller = tower.push(Tray.plain(1));

        assertThat(taller.top()).isEqualTo(Tray.plain(1));
        assertThat(taller.height()).isEqualTo(3);
        assertThat(taller.pop()).isEqualTo(tower);
        assertThat(tower.trays()).containsExactly(Tray.plain(3), Tray.plain(2));
    }

    @Test
    void anEmptyTowerHasNothingToTake() {
        assertThatThrownBy(Tower.EMPTY::top).isInstanceOf(NoSuchElementException.class);
        assertThatThrownBy(Tower.EMPTY::pop).isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void towersAreEqualWhenTheirTraysAreInTheSameOrder() {
        Tray blue = new Tray(1, Colour.BLUE);
        Tray red = new Tray(1, Colour.RED);

        assertThat(Tower.of(List.of(blue, red)))
                .isEqualTo(Tower.EMPTY.push(blue).push(red))
                .hasSameHashCodeAs(Tower.EMPTY.push(blue).push(red))
                .isNotEqualTo(Tower.of(List.of(red, blue)))
                .isNotEqualTo(Tower.of(List.of(red)));
    }

    @Test
    void aMoveMakesANewPosition() {
        Position before = Position.of(tower, Tower.EMPTY, Tower.EMPTY.push(new Tray(1, Colour.YELLOW)));

        assertThat(before.after(new Move(Peg.A, Peg.B))).hasToString("3/2/1y");
        assertThat(before).hasToString("3 2/-/1y");
    }
}
