package hanoi.mode;

import hanoi.mode.explain.Headline;
import hanoi.solver.Comparison;
import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.timeline.Plan;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Flight;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Watching the textbook and the shortest solution side by side. There is still only one player, which runs along the
 * textbook's timeline: the other board shows its own timeline at the same move numbers.
 */
public final class CompareMode implements Mode {
    private final WatchMode watchMode;
    private @Nullable Comparison comparison;

    CompareMode(WatchMode watchMode) {
        this.watchMode = watchMode;
    }

    /** The choice has to be of the textbook solver. */
    @Override
    public void enter(PuzzleChoice choice) {
        watchMode.enter(choice);
        // The two programs have no lines in common.
        watchMode.onPanelChosen(PanelId.NONE);
        comparison = Comparison.of(choice.setup());
    }

    public Comparison comparison() {
        return Objects.requireNonNull(comparison);
    }

    /** The player's flight as it is on {@code timeline}, which stays at its end once it has no more moves. */
    public Flight flightOn(Timeline timeline) {
        Flight flight = player().flight();
        return new Flight(
                timeline.at(flight.from().moves().min(timeline.length())),
                timeline.at(flight.to().moves().min(timeline.length())),
                flight.from().moves().compareTo(timeline.length()) >= 0 ? 1 : flight.progress());
    }

    @Override
    public ModeId id() {
        return ModeId.COMPARE;
    }

    @Override
    public Setup setup() {
        return watchMode.setup();
    }

    @Override
    public Player player() {
        return watchMode.player();
    }

    /** By call, a click is a step of the shortest solution, since that is the one that the caption explains. */
    @Override
    public void forward() {
        BigInteger made = player().destination().moves();
        if (stepsByPlan() && made.compareTo(player().timeline().length()) < 0) {
            flyTo(comparison()
                    .shortestStep(made.add(BigInteger.ONE))
                    .map(Plan.Step::lastMove)
                    .orElse(player().timeline().length()));
        } else {
            watchMode.forward();
        }
    }

    @Override
    public void back() {
        BigInteger made = player().destination().moves();
        if (stepsByPlan() && made.signum() > 0) {
            flyTo(comparison()
                    .shortestStep(made)
                    .map(step -> step.firstMove().subtract(BigInteger.ONE))
                    .orElse(comparison().shortest().timeline().length()));
        } else {
            watchMode.back();
        }
    }

    private boolean stepsByPlan() {
        return watchMode.stepping().size() == StepSize.CALL;
    }

    private void flyTo(BigInteger move) {
        player().flyTo(player().timeline().at(move));
    }

    /** The second board takes the place of the side panel. */
    @Override
    public List<PanelId> panels() {
        return List.of(PanelId.NONE);
    }

    @Override
    public Bookmark replay() {
        return Bookmark.of(setup()).comparing();
    }

    @Override
    public Bookmark bookmark() {
        return watchMode.bookmark().withMode(id());
    }

    @Override
    public Headline headline() {
        int n = puzzle().sizes();
        Comparison.Side textbook = comparison().textbook();
        Comparison.Side shortest = comparison().shortest();
        BigInteger saved =
                textbook.timeline().length().subtract(shortest.timeline().length());
        BigInteger shared = comparison().sharedMoves();
        Message parting = Message.of("compare.shared", shared, shared.add(BigInteger.ONE));
        if (saved.signum() == 0) {
            return new Headline(
                    Message.of("compare.same"),
                    Message.of("compare.same.detail"),
                    Message.of("compare.saved", saved),
                    Optional.empty());
        }
        BigInteger made = player().moment().moves();
        Optional<Plan.Step> step = comparison().shortestStep(made);
        if (step.isPresent()) {
            boolean inBoth = step.get().lastMove().compareTo(shared) <= 0;
            return new Headline(
                    Message.of(
                            inBoth ? "compare.step.both" : "compare.step.shortest",
                            step.get().action()),
                    comparison().contrast(step.get()),
                    parting,
                    Optional.empty());
        }
        // Before the first move, and once the shortest is done, the caption sums up.
        return new Headline(
                Message.of(n == 1 ? "compare.smallest" : "compare.idea." + puzzle().name()),
                Message.of(
                        "compare.largest",
                        n,
                        shortest.moves(n, n),
                        textbook.moves(n, n),
                        Message.of("compare.saved", saved)),
                parting,
                Optional.empty());
    }
}
