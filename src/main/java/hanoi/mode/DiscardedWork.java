package hanoi.mode;

import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Whatever of the user's own has been replaced, such as an attempt or an edited text, so that Undo can bring it back.
 * What that in turn replaces waits for Redo.
 */
public final class DiscardedWork {
    private static final int MAX_ENTRIES = 50;

    /**
     * One piece of work, and how to restore it.
     *
     * @param what names the work, as in "your attempt of 5 moves"
     * @param setup the puzzle to return to, in {@code mode}, before it is restored
     * @param replacingMove the number of the move by hand that replaced it, or 0 if something else did
     */
    public record Entry(Message what, Setup setup, ModeId mode, int replacingMove, Runnable restore) {}

    private final BiConsumer<Setup, ModeId> returnTo;
    private final Deque<Entry> toUndo = new ArrayDeque<>();
    private final Deque<Entry> toRedo = new ArrayDeque<>();

    /** While work is being restored, the pile that takes what it replaces. */
    private @Nullable Deque<Entry> opposite;

    private int count;

    DiscardedWork(BiConsumer<Setup, ModeId> returnTo) {
        this.returnTo = returnTo;
    }

    void add(Entry entry) {
        if (opposite == null) {
            toRedo.clear();
            count++;
        }
        Deque<Entry> pile = opposite == null ? toUndo : opposite;
        pile.push(entry);
        if (pile.size() > MAX_ENTRIES) {
            pile.removeLast();
        }
    }

    /** What Undo restores in {@code mode}. During an attempt, the moves made since then are taken back first. */
    public Optional<Entry> nextToUndo(Mode mode) {
        return Optional.ofNullable(toUndo.peek())
                .filter(entry -> mode instanceof TryMode
                        ? mode.player().destination().moves().compareTo(BigInteger.valueOf(entry.replacingMove())) <= 0
                        : entry.replacingMove() == 0);
    }

    /** The work that was replaced last, whether or not it is Undo's turn. */
    public Optional<Entry> latest() {
        return Optional.ofNullable(toUndo.peek());
    }

    /** How often work has been replaced, other than by Undo and Redo. */
    public int count() {
        return count;
    }

    public boolean canRedo() {
        return !toRedo.isEmpty();
    }

    public void undo(Mode mode) {
        if (nextToUndo(mode).isPresent()) {
            restore(toUndo, toRedo);
        } else if (mode instanceof TryMode) {
            mode.player().back();
        }
    }

    public void redo(Mode mode) {
        Player player = mode.player();
        if (mode instanceof TryMode
                && !player.destination().moves().equals(player.timeline().length())) {
            player.forward();
        } else if (canRedo()) {
            restore(toRedo, toUndo);
        }
    }

    private void restore(Deque<Entry> from, Deque<Entry> other) {
        opposite = other;
        try {
            Entry entry = from.pop();
            returnTo.accept(entry.setup(), entry.mode());
            entry.restore().run();
        } finally {
            opposite = null;
        }
    }
}
