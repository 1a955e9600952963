package hanoi.mode;

import hanoi.mode.explain.Headline;
import hanoi.mode.explain.PegKeys;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.RuleViolation;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.timeline.Recording;
import hanoi.timeline.play.Player;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user set up a start and a goal position. Any tray may be moved to any peg, where it is inserted in order of
 * size, so both positions are always legal.
 */
public final class ArrangeMode implements InteractiveMode {
    /** Which position is being edited on the board. */
    public enum End {
        START,
        GOAL;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Player player;
    private final DiscardedWork discarded;

    /** The chosen puzzle, from which the draft began. */
    private Setup chosen;

    private Setup draft;
    private End end = End.START;

    /** The last draft that was made the chosen puzzle. */
    private @Nullable Puzzle finished;

    ArrangeMode(Setup setup, DiscardedWork discarded) {
        this.discarded = discarded;
        chosen = setup;
        draft = setup;
        player = new Player(Recording.from(setup.puzzle().start()));
    }

    @Override
    public void enter(PuzzleChoice choice) {
        if (draft.equals(chosen)) {
            restore(choice.setup());
        } else if (!choice.setup().puzzle().equals(chosen.puzzle())) {
            undoably(() -> restore(choice.setup()));
        }
        chosen = choice.setup();
    }

    /** Ends the arranging, and gives the arranged puzzle, or {@code unchanged} if the draft is as it began. */
    Setup finish(Setup unchanged) {
        end = End.START;
        if (draft.puzzle().equals(chosen.puzzle())) {
            draft = chosen;
            return unchanged;
        }
        finished = draft.puzzle();
        chosen = draft;
        return draft;
    }

    /** Hands {@code replaced} to Undo if it was arranged here. An attempt at it goes on in Try mode. */
    void discard(Setup replaced, ModeId inUse) {
        if (replaced.puzzle().equals(finished)) {
            ModeId home = inUse == ModeId.TRY ? inUse : ModeId.WATCH;
            discarded.add(new DiscardedWork.Entry(
                    Message.of("work.arrangement"), replaced, home, 0, () -> finished = replaced.puzzle()));
        }
    }

    /** Makes a change that replaces the draft, and keeps that for Undo. */
    public void undoably(Runnable change) {
        Setup before = draft;
        change.run();
        if (!before.equals(draft) && !before.isStandard()) {
            discarded.add(new DiscardedWork.Entry(
                    Message.of("work.arrangement"), chosen, id(), 0, () -> undoably(() -> restore(before))));
        }
    }

    public End end() {
        return end;
    }

    public void show(End other) {
        end = other;
        player.load(Recording.from(end == End.START ? puzzle().start() : puzzle().goal()));
    }

    /** Replaces the position being edited. {@code position} must hold the same trays. */
    public void set(Position position) {
        draft = end == End.START
                ? draft.startingFrom(position)
                : Setup.between(draft.type(), puzzle().start(), position);
        show(end);
    }

    private void restore(Setup other) {
        draft = other;
        show(end);
    }

    /** Restores the position being edited to the puzzle's standard start or goal. */
    public void reset() {
        Puzzle standard = draft.type().puzzle(puzzle().sizes());
        set(end == End.START ? standard.start() : standard.goal());
    }

    /** Scatters the trays at random, into a position that differs from both the current start and the current goal. */
    public void shuffle(Random random) {
        Position position;
        do {
            position = puzzle().start().scattered(random);
        } while (position.equals(puzzle().start()) || position.equals(puzzle().goal()));
        set(position);
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public ModeId id() {
        return ModeId.ARRANGE;
    }

    /** The puzzle as it has been arranged so far. */
    @Override
    public Setup setup() {
        return draft;
    }

    @Override
    public boolean canTakeBuriedTrays() {
        return true;
    }

    @Override
    public Optional<RuleViolation> violation(Move move) {
        return Optional.empty();
    }

    @Override
    public void tryMove(Tray tray, Move move) {
        set(withTrayMoved(player.moment().position(), tray, move.to()));
    }

    @Override
    public boolean isSolved() {
        return false;
    }

    @Override
    public Headline headline() {
        return new Headline(
                Message.of("arrange.heading." + end.id()),
                Message.of("arrange.how", new PegKeys()),
                Message.of("arrange.done"),
                Optional.empty());
    }

    private static Position withTrayMoved(Position position, Tray tray, Peg to) {
        return new Position(position.pegs().stream()
                .map(peg -> Stream.concat(
                        position.tower(peg).trays().stream().filter(other -> !other.equals(tray)),
                        peg.equals(to) ? Stream.of(tray) : Stream.empty()))
                .map(trays -> Tower.of(
                        trays.sorted(Comparator.comparingInt(Tray::size).reversed())
                                .toList()))
                .toList());
    }
}
