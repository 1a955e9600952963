package hanoi.lesson;

import hanoi.model.BadInput;
import hanoi.model.Move;
import hanoi.model.Phrase;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Refusal;
import hanoi.model.Tray;
import hanoi.solver.Guide;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.timeline.Moment;
import hanoi.timeline.Player;
import hanoi.timeline.Recording;
import hanoi.timeline.Splice;
import hanoi.timeline.Timeline;
import hanoi.timeline.Turn;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Solving by hand. Undo and redo are steps along the user's own moves, and a new move replaces those undone. */
public final class Attempt implements Handwork {
    /** Going on by hand from a demonstration copies its moves, so there has to be a limit. */
    private static final int MOST_MOVES = 1_000_000;

    /** The moves left by the best known route, and whether nothing is shorter. */
    private record Estimate(BigInteger moves, boolean exact) {}

    private final Setup task;
    private final Errands errands;
    private final Player player;
    private final Map<Position, Estimate> estimates = new HashMap<>();
    private Recording own;
    private @Nullable Guide guide;
    private @Nullable Moment remarkedAt;
    private Optional<Remark> remark = Optional.empty();
    private Optional<Turn> hint = Optional.empty();

    Attempt(Setup task, Errands errands) {
        this.task = task;
        this.errands = errands;
        own = Recording.from(task.puzzle().start());
        player = new Player(own);
        withGuide(found -> {});
    }

    public Setup task() {
        return task;
    }

    /** The moves that lead to the position on the board. */
    public Timeline moves() {
        return soFar().build();
    }

    private Recording.Builder soFar() {
        BigInteger made = player.destination().moves();
        if (made.compareTo(BigInteger.valueOf(MOST_MOVES)) >= 0) {
            throw new BadInput("error.attempt.long", MOST_MOVES);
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
    public Puzzle puzzle() {
        return task.puzzle();
    }

    @Override
    public void offer(Tray tray, Move move) {
        Optional<Refusal> refusal = refusal(move);
        if (refusal.isPresent()) {
            note(Remark.of(Remark.Tone.BAD, "refusal.said", refusal.get().reason()), Optional.empty());
            return;
        }
        Recording.Builder moves = soFar();
        moves.add(move);
        own = moves.build();
        player.load(own);
        player.toEnd();
        remarkedAt = null;
    }

    /** Shows the next move of the best known route from the position on the board. */
    public void hint() {
        withGuide(found -> {
            player.seek(player.destination());
            Timeline route = found.routeFrom(player.moment().position());
            note(Optional.empty(), route.at(route.length().min(BigInteger.ONE)).turn());
        });
    }

    /** Plays the rest of the best known route. The user's own moves wait, unchanged, for {@link #resume}. */
    public void finish() {
        withGuide(found -> {
            Moment here = player.destination();
            if (!here.position().equals(puzzle().goal())) {
                player.load(new Splice(player.timeline(), here.moves(), found.routeFrom(here.position())));
                player.seek(here.moves());
                player.play();
            }
        });
    }

    public boolean isFinishing() {
        return player.timeline() instanceof Splice;
    }

    /** Back to the user's own moves, at the place where the finish took over. */
    public void resume() {
        if (player.timeline() instanceof Splice finish) {
            player.load(own);
            player.seek(finish.cut());
        }
    }

    @Override
    public Optional<Move> suggestion() {
        return currentHint().map(Turn::move);
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();
        Phrase left = estimate(moment.position())
                .map(known -> Phrase.of(known.exact() ? "try.left" : "try.left.built", known.moves()))
                .orElse(Phrase.of("try.left.unknown"));
        Phrase detail = currentHint()
                .map(turn -> Phrase.of(
                        Solver.GUIDED.isMinimalFor(puzzle()) ? "try.hint" : "try.hint.built", Narration.of(turn)))
                .or(() -> moment.turn().map(Narration::of))
                .orElse(Phrase.of("try.how"));
        return new Headline(
                Phrase.of("try.made", moment.moves()),
                moment.position().equals(puzzle().goal()) ? Phrase.of("try.left.none") : left,
                detail,
                (moment.equals(remarkedAt) ? remark : Optional.<Remark>empty()).or(this::result));
    }

    private Optional<Remark> result() {
        if (!isSolved()) {
            return Optional.empty();
        }
        if (player.timeline() instanceof Splice finish) {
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

    /** Kept, because the board asks on every frame. From the start, the catalogue may know better than the guide. */
    private Optional<Estimate> estimate(Position position) {
        if (player.timeline() instanceof Splice finish
                && player.moment().moves().compareTo(finish.cut()) > 0
                && position.equals(player.moment().position())) {
            return Optional.of(new Estimate(
                    finish.length().subtract(player.moment().moves()), Solver.GUIDED.isMinimalFor(puzzle())));
        }
        return Optional.ofNullable(guide)
                .map(known -> estimates.computeIfAbsent(position, from -> {
                    Setup rest = task.from(from);
                    return new Estimate(
                            rest.algorithm().isPresent() ? rest.timeline().length() : known.movesFrom(from),
                            rest.isMinimal());
                }));
    }

    private Optional<Turn> currentHint() {
        return player.moment().equals(remarkedAt) && !player.isMoving() ? hint : Optional.empty();
    }

    private void note(Optional<Remark> said, Optional<Turn> hinted) {
        remarkedAt = player.moment();
        remark = said;
        hint = hinted;
    }

    private void withGuide(Consumer<Guide> use) {
        Consumer<Guide> keep = found -> {
            guide = found;
            use.accept(found);
        };
        Optional.ofNullable(guide)
                .or(() -> Guide.ready(puzzle()))
                .ifPresentOrElse(
                        keep, () -> errands.start(Errands.Kind.GUIDE, progress -> Guide.to(puzzle(), progress), keep));
    }
}
