package hanoi.mode;

import hanoi.mode.explain.Headline;
import hanoi.model.Move;
import hanoi.model.Puzzle;
import hanoi.solver.ReplaySolver;
import hanoi.solver.Setup;
import hanoi.timeline.Plan;
import hanoi.timeline.play.Player;
import java.util.List;
import java.util.Optional;

/**
 * One way of using the window, such as watching a solver or solving by hand. Each mode remembers where it was while
 * another is in use.
 */
public interface Mode {
    ModeId id();

    /** The puzzle on the board, with the solver chosen for it. */
    Setup setup();

    Player player();

    /** What the board says above the towers. */
    Headline headline();

    default Puzzle puzzle() {
        return setup().puzzle();
    }

    /** Reads the choice. It is called on switching to this mode, and whenever the choice changes while it is in use. */
    void enter(PuzzleChoice choice);

    /** Takes one step forward, as on the right arrow key or a presentation clicker. */
    default void forward() {
        player().forward();
    }

    default void back() {
        player().back();
    }

    /** The side panels that this mode offers, in the order of their tabs. */
    default List<PanelId> panels() {
        return PanelId.forAnyMoves(puzzle());
    }

    /** Called when the user picks the tab of {@code panel}. */
    default void onPanelChosen(PanelId panel) {}

    /** The step of a solver's plan that the board is showing, if it is showing one. */
    default Optional<Plan.Step> planStep() {
        return Optional.empty();
    }

    /** Whether the user can step through the calls behind the moves. */
    default boolean showsCalls() {
        return false;
    }

    /** A move to draw as a bold arrow from the current position. It replaces the trail of the last move. */
    default Optional<Suggestion> suggestion() {
        return Optional.empty();
    }

    /** A move that has not been made: a hint, or a mistake in a text. */
    record Suggestion(Move move, boolean isMistake) {}

    /** Whether the last tray has come to rest in the goal. */
    default boolean isSolved() {
        return player().flight().landed() && player().moment().position().equals(puzzle().goal());
    }

    /** What to open in order to play the moves on the transport again, whoever made them. */
    default Bookmark replay() {
        return Bookmark.of(setup().with(new ReplaySolver(player().timeline())));
    }

    /**
     * A bookmark for what this mode shows. Moves made by hand cannot be written as command-line options, so the default
     * opens Try mode with the current position as its start.
     */
    default Bookmark bookmark() {
        return Bookmark.of(setup().startingFrom(player().moment().position())).withMode(ModeId.TRY);
    }
}
