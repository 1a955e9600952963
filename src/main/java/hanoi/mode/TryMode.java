package hanoi.mode;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.RuleViolation;
import hanoi.model.Tray;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.solver.route.RouteFinder;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Recording;
import hanoi.timeline.SplicedTimeline;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user solve the puzzle by hand. Undo and redo step through the user's own moves, and making a new move
 * discards any that were undone.
 */
public final class TryMode implements InteractiveMode {
    /** Limits an attempt's length, since a move by hand after {@link #finish} copies every move played so far. */
    private static final int MAX_MOVES = 1_000_000;

    /** The number of moves left on the best known route. It is {@code exact} if no shorter route exists. */
    private record Estimate(BigInteger moves, boolean exact) {}

    private final Setup setup;
    private final BackgroundTasks tasks;
    private final Player player;
    private final Map<Position, Estimate> estimates = new HashMap<>();
    private Recording userMoves;
    private @Nullable RouteFinder finder;
    private @Nullable Moment feedbackAt;
    private Optional<Remark> remark = Optional.empty();
    private Optional<TrayMove> hint = Optional.empty();

    TryMode(Setup setup, BackgroundTasks tasks) {
        this.setup = setup;
        this.tasks = tasks;
        userMoves = Recording.from(setup.puzzle().start());
        player = new Player(userMoves);
    }

    @Override
    public Setup setup() {
        return setup;
    }

    /** The moves that lead to the position on the board. */
    public Timeline moves() {
        return movesSoFar().build();
    }

    private Recording.Builder movesSoFar() {
        BigInteger made = player.destination().moves();
        if (made.compareTo(BigInteger.valueOf(MAX_MOVES)) >= 0) {
            throw new BadInputException("error.attempt.long", MAX_MOVES);
        }
        Recording.Builder moves = new Recording.Builder(puzzle().start());
        Iterator<Move> earlier = player.timeline().movesAfter(BigInteger.ZERO);
        for (int left = made.intValue(); left > 0; left--) {
            moves.add(earlier.next());
        }
        return moves;
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public ModeId id() {
        return ModeId.TRY;
    }

    @Override
    public void onEnter() {
        withFinder(found -> {});
    }

    @Override
    public void tryMove(Tray tray, Move move) {
        Optional<RuleViolation> violation = violation(move);
        if (violation.isPresent()) {
            showFeedback(
                    Remark.of(Remark.Tone.BAD, "refusal.said", violation.get().reason()), Optional.empty());
            return;
        }
        Recording.Builder moves = movesSoFar();
        moves.add(move);
        userMoves = moves.build();
        player.load(userMoves);
        player.toEnd();
        feedbackAt = null;
    }

    /** Shows the next move of the best known route from the position on the board. */
    public void hint() {
        withFinder(found -> {
            player.seek(player.destination());
            Timeline route = found.routeFrom(player.moment().position());
            showFeedback(
                    Optional.empty(),
                    route.at(route.length().min(BigInteger.ONE)).trayMove());
        });
    }

    /** Plays the rest of the best known route. The user's own moves are kept, and {@link #resume} returns to them. */
    public void finish() {
        withFinder(found -> {
            Moment here = player.destination();
            if (!here.position().equals(puzzle().goal())) {
                player.load(new SplicedTimeline(player.timeline(), here.moves(), found.routeFrom(here.position())));
                player.seek(here.moves());
                player.play();
            }
        });
    }

    public boolean isFinishing() {
        return player.timeline() instanceof SplicedTimeline;
    }

    /** Returns to the user's own moves, at the point where {@link #finish} took over. */
    public void resume() {
        if (player.timeline() instanceof SplicedTimeline finish) {
            player.load(userMoves);
            player.seek(finish.cut());
        }
    }

    @Override
    public Optional<Suggestion> suggestion() {
        return currentHint().map(hinted -> new Suggestion(hinted.move(), false));
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();
        Message left = estimate(moment.position())
                .map(known -> Message.of(known.exact() ? "try.left" : "try.left.built", known.moves()))
                .orElse(Message.of("try.left.unknown"));
        Message idea = currentHint()
                .map(trayMove -> Message.of(
                        Solver.ROUTE_FINDING.isMinimalFor(puzzle()) ? "try.hint" : "try.hint.built",
                        Narrator.of(trayMove)))
                .orElse(Message.of(isSolved() ? "solved.plain" : "try.idea"));
        return new Headline(
                idea,
                Message.of(moment.moves().signum() == 0 ? "try.how" : "rule." + puzzle().name()),
                Message.of(
                        "try.made",
                        moment.moves(),
                        moment.position().equals(puzzle().goal()) ? Message.of("try.left.none") : left),
                (moment.equals(feedbackAt) ? remark : Optional.<Remark>empty()).or(this::result));
    }

    private Optional<Remark> result() {
        if (!isSolved()) {
            return Optional.empty();
        }
        if (player.timeline() instanceof SplicedTimeline finish) {
            return Remark.of(Remark.Tone.GOOD, "try.finished", finish.cut().add(BigInteger.ONE));
        }
        BigInteger made = player.moment().moves();
        return estimate(puzzle().start())
                .map(best -> {
                    boolean matched = made.compareTo(best.moves()) <= 0;
                    return Remark.of(
                            Remark.Tone.GOOD,
                            "try.solved." + (matched ? "best" : "longer") + (best.exact() ? "" : ".known"),
                            made,
                            best.moves());
                })
                .orElse(Remark.of(Remark.Tone.GOOD, "solved.plain"));
    }

    /**
     * How many moves remain from {@code position}. Results are cached, because the board asks on every frame. From the
     * standard start, the puzzle's own algorithm is used, since it may beat the route finder.
     */
    private Optional<Estimate> estimate(Position position) {
        if (player.timeline() instanceof SplicedTimeline finish
                && player.moment().moves().compareTo(finish.cut()) > 0
                && position.equals(player.moment().position())) {
            return Optional.of(new Estimate(
                    finish.length().subtract(player.moment().moves()), Solver.ROUTE_FINDING.isMinimalFor(puzzle())));
        }
        return Optional.ofNullable(finder)
                .map(known -> estimates.computeIfAbsent(position, from -> {
                    Setup rest = setup.startingFrom(from);
                    return new Estimate(
                            rest.algorithm().isPresent() ? rest.timeline().length() : known.movesFrom(from),
                            rest.isMinimal());
                }));
    }

    private Optional<TrayMove> currentHint() {
        return player.moment().equals(feedbackAt) && !player.isMoving() ? hint : Optional.empty();
    }

    private void showFeedback(Optional<Remark> newRemark, Optional<TrayMove> hinted) {
        feedbackAt = player.moment();
        remark = newRemark;
        hint = hinted;
    }

    private void withFinder(Consumer<RouteFinder> use) {
        Consumer<RouteFinder> keep = found -> {
            finder = found;
            use.accept(found);
        };
        Optional.ofNullable(finder)
                .or(() -> RouteFinder.ifReady(puzzle()))
                .ifPresentOrElse(
                        keep,
                        () -> tasks.start(
                                BackgroundTasks.Kind.HINTS, progress -> RouteFinder.to(puzzle(), progress), keep));
    }
}
