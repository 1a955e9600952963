package hanoi.check;

import hanoi.check.Report.Mistake;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.solver.Setup;
import hanoi.solver.route.RouteFinder;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.timeline.Recording;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays the moves of a {@link Reading}, with its pegs in one order, and says what they amount to. */
final class Judge {
    private static final int MAX_SUGGESTED = 5;

    private final Reading reading;
    private final ProgressListener progress;
    private final Game game;
    private final Setup setup;
    private final Puzzle puzzle;
    private final Message count;
    private final boolean isInferred;
    private final Game.Outcome outcome;
    private final List<String> order;

    Judge(Reading reading, List<String> order, Exercise exercise, ProgressListener progress) {
        this.reading = reading;
        this.order = order;
        this.progress = progress;
        List<Peg> pegs = reading.orders().get(0).stream()
                .map(name -> new Peg(order.indexOf(name)))
                .toList();
        game = new Game(reading.transcript(), Transcript.KINDS, true)
                .with(move -> new Move(
                        pegs.get(move.from().index()), pegs.get(move.to().index())));
        int needed = exercise.setup().isPresent() ? 0 : game.sizes(exercise.type());
        // With colours, a number in a banner may count disks or sizes.
        Optional<StatedCount> stated = reading.stated()
                .filter(said -> exercise.setup().isEmpty()
                        && said.sizes() >= needed
                        && said.sizes() <= exercise.type().maxSizes()
                        && exercise.type().colours() == 1);
        setup = exercise.at(stated.map(StatedCount::sizes).orElse(needed));
        puzzle = setup.puzzle();
        Message disks =
                Message.of("reading.disks", puzzle.name(), puzzle.disks(), Message.of("puzzle." + puzzle.name()));
        count = exercise.fromText() || stated.isPresent()
                ? Message.of(
                        "reading.stated", disks, stated.map(StatedCount::line).orElse(1))
                : exercise.setup().isPresent() ? disks : Message.of("reading.inferred", disks);
        isInferred = exercise.setup().isEmpty() && stated.isEmpty();
        outcome = game.play(puzzle, progress);
    }

    /** Whether another order of the pegs comes to the same thing. */
    boolean agreesWith(Judge other) {
        return outcome.count() == other.outcome.count()
                && outcome.reaches(puzzle.goal()) == other.outcome.reaches(other.puzzle.goal())
                && outcome.builds(puzzle) == other.outcome.builds(other.puzzle);
    }

    /** The report that neither of two orders can be preferred. */
    Report undecided(Judge other) {
        Message message = Message.of(
                "unread.orders",
                String.join(",", order),
                Message.of("verdict." + report().verdict().id()),
                String.join(",", other.order),
                Message.of("verdict." + other.report().verdict().id()));
        return new Report(
                Verdict.UNREADABLE,
                message,
                List.of(),
                description(),
                setup,
                Recording.from(puzzle.start()),
                move -> 0,
                Optional.empty());
    }

    Report report() {
        int made = outcome.count();
        if (outcome.refusal().isPresent()) {
            int line = reading.transcript().line(made);
            Move move = game.move(made);
            return report(
                    Verdict.ILLEGAL,
                    Message.of(
                            "judged.illegal",
                            made + 1,
                            line,
                            move.from(),
                            move.to(),
                            outcome.refusal().get()),
                    causes(),
                    Optional.of(new Mistake(made, line, Optional.of(move))));
        }
        Optional<Reading.Damage> damage = reading.damage();
        Optional<Mistake> unread = damage.map(found -> new Mistake(made, found.line(), Optional.empty()));
        if (damage.isPresent() && (!damage.get().isLast() || made == 0 || outcome.builds(puzzle))) {
            return report(Verdict.UNREADABLE, damage.get().reason(), List.of(), unread);
        }
        if (outcome.reaches(puzzle.goal())) {
            // Every solution begins with that of a smaller tower, so a crash may have cut a longer one short.
            return reading.crashed() && isInferred
                    ? report(Verdict.UNREADABLE, Message.of("unread.cut", puzzle.disks()), List.of(), Optional.empty())
                    : solved();
        }
        List<Message> notes = causes();
        if (outcome.builds(puzzle)) {
            Peg wanted = puzzle.goal().pegs().stream()
                    .filter(peg -> !puzzle.goal().tower(peg).isEmpty()
                            && !puzzle.goal().tower(peg).equals(outcome.end().tower(peg)))
                    .findFirst()
                    .orElseThrow();
            Peg built = new Peg(outcome.end().towers().indexOf(puzzle.goal().tower(wanted)));
            return report(
                    Verdict.WRONG_PEG,
                    Message.of("judged.wrong-peg", built, wanted, made),
                    notes.isEmpty() ? List.of(Message.of("cause.target", built, wanted)) : notes,
                    Optional.empty());
        }
        damage.ifPresent(found -> notes.add(found.reason()));
        return unfinished(notes, unread);
    }

    private Report unfinished(List<Message> notes, Optional<Mistake> unread) {
        Timeline rest = RouteFinder.to(puzzle, progress).routeFrom(outcome.end());
        List<Message> next = new ArrayList<>();
        for (Iterator<Move> moves = rest.movesAfter(BigInteger.ZERO);
                moves.hasNext() && next.size() < MAX_SUGGESTED; ) {
            Move move = moves.next();
            next.add(Message.of("judged.move", move.from(), move.to()));
        }
        notes.add(Message.of(
                rest.length().equals(BigInteger.valueOf(next.size())) ? "judged.rest" : "judged.next", next));
        return report(
                Verdict.UNFINISHED,
                Message.of(
                        isSearchable() ? "judged.unfinished" : "judged.unfinished-built",
                        outcome.count(),
                        rest.length()),
                notes,
                unread);
    }

    private Report solved() {
        Setup best = setup.from(puzzle.start());
        BigInteger fewest = best.algorithm().isPresent()
                ? best.timeline().length()
                : RouteFinder.to(puzzle, progress).movesFrom(puzzle.start());
        int made = outcome.count();
        int excess = BigInteger.valueOf(made).compareTo(fewest);
        if (excess <= 0) {
            return report(
                    Verdict.SHORTEST,
                    Message.of(
                            best.isMinimal()
                                    ? "judged.shortest"
                                    : excess == 0 ? "judged.shortest-known" : "judged.shorter",
                            made,
                            fewest),
                    List.of(),
                    Optional.empty());
        }
        Message message = Message.of(best.isMinimal() ? "judged.solved" : "judged.solved-known", made, fewest);
        if (!isSearchable()) {
            return report(Verdict.SOLVED, message, List.of(), Optional.empty());
        }
        int after = lastOnShortestRoute(fewest);
        Move move = game.move(after);
        return report(
                Verdict.SOLVED,
                message,
                List.of(Message.of("judged.strayed", after + 1, lineOf(after + 1), move.from(), move.to())),
                Optional.of(new Mistake(after, lineOf(after + 1), Optional.of(move))));
    }

    /** A move that has been wasted is never won back, so a binary search finds the first. */
    private int lastOnShortestRoute(BigInteger fewest) {
        RouteFinder finder = RouteFinder.to(puzzle, progress);
        int on = 0;
        int off = outcome.count();
        while (off - on > 1) {
            int middle = (on + off) >>> 1;
            BigInteger made = BigInteger.valueOf(middle);
            if (finder.movesFrom(outcome.moves().positionAt(made)).add(made).equals(fewest)) {
                on = middle;
            } else {
                off = middle;
            }
        }
        return on;
    }

    private boolean isSearchable() {
        return RouteFinder.Method.of(puzzle) != RouteFinder.Method.BUILT;
    }

    private List<Message> causes() {
        List<Message> notes = new ArrayList<>();
        if (reading.damage().isEmpty()) {
            Causes.of(game, setup, outcome.refusal().isEmpty(), progress).ifPresent(notes::add);
        }
        if (outcome.firstAtGoal() > 0) {
            notes.add(Message.of("judged.overshot", outcome.firstAtGoal(), lineOf(outcome.firstAtGoal())));
        }
        return notes;
    }

    private int lineOf(int move) {
        return reading.transcript().line(move - 1);
    }

    private Report report(Verdict verdict, Message message, List<Message> notes, Optional<Mistake> mistake) {
        return new Report(
                verdict,
                message,
                Stream.of(notes, overruledCount(), reading.doubts())
                        .flatMap(List::stream)
                        .toList(),
                description(),
                setup,
                outcome.moves(),
                this::lineOf,
                mistake);
    }

    /** One move too many after a whole solution looks like the start of a larger one. */
    private List<Message> overruledCount() {
        return reading.stated().stream()
                .filter(said ->
                        isInferred && puzzle.colours() == 1 && said.sizes() > 0 && said.sizes() < puzzle.sizes())
                .map(said -> Message.of("doubt.count", said.line(), said.sizes(), puzzle.disks()))
                .toList();
    }

    private Message description() {
        String names = String.join(" ", order);
        List<Message> parts = new ArrayList<>(List.of(
                reading.layout(),
                Message.of(names.equalsIgnoreCase("a b c") ? "reading.pegs" : "reading.pegs-as", names)));
        if (reading.transcript().countsFromZero()) {
            parts.add(Message.of("reading.zero"));
        }
        parts.addAll(List.of(count, Message.of("reading.others", reading.otherLines())));
        return parts.stream()
                .reduce((one, other) -> Message.of("reading.and", one, other))
                .orElseThrow();
    }
}
