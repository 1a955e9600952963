package hanoi.mode;

import hanoi.model.Move;
import hanoi.model.Puzzle;
import hanoi.timeline.play.Player;
import java.util.Optional;

/** One mode's own state. Each keeps its place while another is looked at. */
public interface Mode {
    Player player();

    Puzzle puzzle();

    Headline headline();

    default void forward() {
        player().forward();
    }

    default void back() {
        player().back();
    }

    /** The move to draw as a dashed arrow from the current position, in place of the trail of the last one. */
    default Optional<Move> suggestion() {
        return Optional.empty();
    }

    /** Whether the last tray has come to rest in the goal. */
    default boolean isSolved() {
        return player().flight().landed() && player().moment().position().equals(puzzle().goal());
    }
}
