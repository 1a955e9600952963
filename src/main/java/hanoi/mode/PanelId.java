package hanoi.mode;

import hanoi.model.Puzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The panels that can stand beside the board, in the order of their tabs. */
public enum PanelId {
    TEXT,
    FILES,
    PLAN,
    CODE,
    TREE,
    MOVES,
    MAP,
    COUNT,
    /** The side panel is closed. */
    NONE;

    /** As typed after {@code --panel}, and as stored in the preferences. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<PanelId> named(String name) {
        return Arrays.stream(values())
                .filter(panel -> panel.id().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Whether the panel is about calls, so that the board should point out the current one. */
    public boolean explainsCalls() {
        return this == CODE || this == TREE;
    }

    /** The panels that work for any list of moves in {@code puzzle}, because they need no code or calls. */
    static List<PanelId> forAnyMoves(Puzzle puzzle) {
        return puzzle.colours() == 1 && puzzle.rules().pegs() == 3 ? List.of(MOVES, MAP) : List.of(MOVES);
    }
}
