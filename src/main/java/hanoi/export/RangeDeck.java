package hanoi.export;

import hanoi.lesson.Slide;
import hanoi.mode.Bookmark;
import hanoi.mode.Place;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.model.Puzzle;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.text.Messages;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.Optional;

/** A range of moves, taken one move, one line of code or one call at a time. */
public final class RangeDeck extends Deck {
    private final Bookmark start;
    private final Workspace workspace;
    private final StepUnit unit;
    private final Moment end;
    private final int steps;

    /**
     * The {@code count} moves that follow the first {@code skip}. The bookmark gives the solution, the size of a step
     * and the panel. Throws {@link BadInputException} if there are too many steps.
     */
    public RangeDeck(Bookmark bookmark, BigInteger skip, BigInteger count) {
        start = bookmark.withPlace(Place.afterMove(skip));
        workspace = new Workspace(start, new BackgroundTasks());
        if (start.stepSize() != StepSize.MOVE && !workspace.mode().showsCalls()) {
            throw new BadInputException("error.export.step", start.stepSize().id());
        }
        Timeline timeline = workspace.player().timeline();
        BigInteger lastMove = skip.add(count);
        // After the last move of all, the calls that are still open return.
        boolean endsOnLine =
                (start.stepSize() == StepSize.LINE || start.program().isPresent())
                        && lastMove.equals(timeline.length());
        unit = endsOnLine ? StepUnit.LINE : workspace.player().unit();
        end = endsOnLine ? timeline.at(StepUnit.LINE, timeline.length(StepUnit.LINE)) : timeline.at(lastMove);
        steps = countSteps();
    }

    private int countSteps() {
        int clicks = 0;
        while (!isAtEnd()) {
            if (++clicks > MAX_STEPS) {
                throw new BadInputException("error.export.steps", MAX_STEPS);
            }
            forward();
            land();
        }
        return clicks;
    }

    private boolean isAtEnd() {

        return unit.of(workspace.player().destination()).compareTo(unit.of(end)) >= 0;
    }

    @Override
    String title(Messages messages) {
        if (start.program().isPresent()) {
            return start.program().get().program().name();
        }
        Puzzle puzzle = workspace.puzzle();
        return messages.get("handout.title", Message.of("puzzle." + puzzle.name()), puzzle.disks());
    }

    @Override
    public int steps() {
        return steps;
    }

    @Override
    Workspace workspace() {
        return workspace;
    }

    @Override
    Optional<Slide> slide() {
        return Optional.empty();
    }

    @Override
    void rewind() {
        workspace.open(start);
    }

    @Override
    boolean forward() {
        Player player = workspace.player();
        Moment before = player.destination();
        workspace.mode().forward();
        // A whole call may reach past the end of the range.
        if (player.destination().moves().compareTo(end.moves()) > 0) {
            player.seek(before);
            player.flyTo(end);
        }
        return false;
    }
}
