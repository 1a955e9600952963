package hanoi.mode;

import hanoi.model.Move;
import hanoi.model.Puzzle;
import hanoi.solver.ReplaySolver;
import hanoi.solver.Setup;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** One thing that the user can be doing. A mode keeps its own place while another is in use. */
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

    /** Called when the user switches to this mode. */
    default void onEnter() {}

    /** One press of the clicker. */
    default void forward() {
        player().forward();
    }

    default void back() {
        player().back();
    }

    /** The panels that have something to say in this mode, in the order of their tabs. */
    default List<PanelId> panels() {
        return PanelId.forAnyMoves(puzzle());
    }

    /** Whether the choice of panel in this mode is its own, and leaves the one in the other modes alone. */
    default boolean hasOwnPanels() {
        return false;
    }

    /** Called when the user picks the tab of {@code panel}. */
    default void onPanelChosen(PanelId panel) {}

    /** Whether there are moves to play and step through, so that the transport is of use. */
    default boolean hasMoves() {
        return true;
    }

    /** Whether the user can step through the calls behind the moves. */
    default boolean showsCalls() {
        return false;
    }

    /** The last move that a list of the moves may give away. */
    default BigInteger lastListedMove() {
        return player().timeline().length();
    }

    /** The move to draw as a bold arrow from the current position, in place of the trail of the last one. */
    default Optional<Suggestion> suggestion() {
        return Optional.empty();
    }

    /** A move that has not been made: a hint, or a mistake in a text. */
    record Suggestion(Move move, boolean isMistake) {}

    /** Whether the last tray has come to rest in the goal. */
    default boolean isSolved() {
        return player().flight().landed() && player().moment().position().equals(puzzle().goal());
    }

    /** A setup whose solution is the moves on the transport, whoever made them. */
    default Setup replay() {
        return setup().with(new ReplaySolver(player().timeline()));
    }

    /** The choice that the top bar shows, given the one that the modes share. */
    default Setup chosenSetup(Setup shared) {
        return shared;
    }

    /** Moves made by hand cannot be typed as options, so by default this is an attempt that starts where they lead. */
    default Bookmark bookmark() {
        return Bookmark.of(setup().from(player().moment().position())).withMode(ModeId.TRY);
    }

    /**
     * Offers the mode a puzzle that the user has chosen, with its number of disks or without.
     *
     * @return true if the mode keeps the choice to itself, so that the other modes are left as they are
     */
    default boolean takeChoice(Setup chosen, boolean withDisks) {
        return false;
    }
}
