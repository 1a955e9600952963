package hanoi.check.judge;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.check.Report.Mistake;
import hanoi.check.Verdict;
import hanoi.check.format.ParsedOutput;
import hanoi.check.format.ParsedOutput.Damage;
import hanoi.check.format.StatedCount;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.route.RouteFinder;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays the moves of one run and writes its report. One judge takes the pegs' names in one order. */
final class Judge {
    private static final int MAX_SUGGESTED_MOVES = 5;

    private final ParsedOutput output;
    private final List<String> pegOrder;
    private final Assignment assignment;
    private final ProgressListener progress;
    private final Game game;
    private final Setup asked;

    /** What the moves are played on: the setup asked for, or the route that the program chose. */
    private final Setup setup;

    private final Puzzle puzzle;
    private final Game.PlayResult result;

    // Damage and a crash end the text, and so belong to its last run.
    private final Optional<Damage> damage;
    private final boolean crashed;

    private final Optional<StatedCount> statedCount;

    /** Whether nothing but the moves told the number of disks. */
    private final boolean isCountInferred;

    /** The line that told the number of disks, if one did. */
    private final Optional<Integer> countLine;

    private Judge(
            ParsedOutput output,
            Game run,
            Optional<StatedCount> statedCount,
            List<String> pegOrder,
            Assignment assignment,
            boolean fromHeader,
            ProgressListener progress) {
        this.output = output;
        this.statedCount = statedCount;
        this.pegOrder = pegOrder;
        this.assignment = assignment;
        this.progress = progress;
        boolean isLast = run.first() + run.size() == output.moves().size();
        damage = output.damage().filter(line -> isLast);
        crashed = output.crashed() && isLast;
        List<Peg> pegs = output.pegOrders().get(0).stream()
                .map(name -> new Peg(pegOrder.indexOf(name)))
                .toList();
        game = run.map(move ->
                new Move(pegs.get(move.from().index()), pegs.get(move.to().index())));
        PuzzleType type = assignment.typeOrDefault();
        int implied = game.impliedSizes(type);
        // With colours, a number in a banner may count either disks or sizes, so it is not used.
        Optional<StatedCount> stated = statedCount
                .filter(count -> assignment.setup().isEmpty() && type.colours() == 1)
                .filter(count -> count.sizes() >= implied && count.sizes() <= type.maxSizes());
        asked = assignment.setupFor(stated.map(StatedCount::sizes).orElse(implied));
        setup = Route.setupFor(game, asked, assignment.anyTarget(), progress);
        puzzle = setup.puzzle();
        isCountInferred = assignment.setup().isEmpty() && stated.isEmpty();
        countLine = fromHeader ? Optional.of(1) : stated.map(StatedCount::line);
        result = game.play(puzzle, progress);
    }

    /**
     * Where the pegs' names allow several orders, there is a verdict only if all of them agree. But if any target will
     * do, so will any order, and the one that gets furthest is taken.
     */
    static Report judge(
            ParsedOutput output,
            Game run,
            Optional<StatedCount> statedCount,
            Assignment assignment,
            boolean fromHeader,
            ProgressListener progress) {
        Function<List<String>, Judge> inOrder =
                order -> new Judge(output, run, statedCount, order, assignment, fromHeader, progress);
        List<List<String>> orders = output.pegOrders();
        Judge judge = inOrder.apply(orders.get(0));
        boolean anyOrder = assignment.anyTarget() && judge.asked.target().isPresent();
        if (anyOrder && judge.puzzle.rules().linksAllPegs()) {
            return judge.report();
        }
        for (List<String> order : orders.subList(1, orders.size())) {
            Judge other = inOrder.apply(order);
            if (anyOrder) {
                judge = other.result.moveCount() > judge.result.moveCount() ? other : judge;
            } else if (!judge.agreesWith(other)) {
                Message reason = Message.of(
                        "unread.orders",
                        String.join(",", judge.pegOrder),
                        judge.verdictName(),
                        String.join(",", order),
                        other.verdictName());
                return Report.unreadable(reason, judge.describeReading(), judge.asked);
            }
        }
        return judge.report();
    }

    private boolean agreesWith(Judge other) {
        return result.moveCount() == other.result.moveCount()
                && passes() == other.passes()
                && result.buildsTowersOf(puzzle) == other.result.buildsTowersOf(other.puzzle);
    }

    private boolean passes() {
        return result.solves(puzzle) && (assignment.anyTarget() || puzzle.equals(asked.puzzle()));
    }

    private Message verdictName() {
        return Message.of("verdict." + report().verdict().id());
    }

    private Report report() {
        Optional<Message> misread =
                passes() ? Optional.empty() : Misreading.of(output.doubts(), game, result, asked.puzzle());
        if (misread.isPresent() && (result.violation().isPresent() || damage.isEmpty())) {
            return report(Verdict.UNREADABLE, misread.get(), List.of(), Optional.empty());
        }
        if (result.violation().isPresent()) {
            return illegal(result.violation().get());
        }

        // A damaged last line of an unfinished game only shows that the program was stopped.
        if (damage.isPresent()
                && (!damage.get().isLast() || result.moveCount() == 0 || result.buildsTowersOf(puzzle))) {
            return report(Verdict.UNREADABLE, damage.get().reason(), List.of(), damagedLine());
        }
        if (!result.buildsTowersOf(puzzle)) {
            return unfinished();
        }
        // Every solution begins with that of a smaller tower, so a crash may have cut a longer one short.
        if (crashed && isCountInferred) {
            return report(Verdict.UNREADABLE, Message.of("unread.cut", puzzle.disks()), causes(), Optional.empty());
        }
        return passes() ? solved() : wrongPeg();
    }

    private Report illegal(Message violation) {
        int number = result.moveCount() + 1;
        Move move = game.move(number - 1);
        Message message = Message.of("judged.illegal", number, lineOfMove(number), move.from(), move.to(), violation);
        return report(Verdict.ILLEGAL, message, causes(), mistakeAt(number));
    }

    private Report wrongPeg() {
        if (!puzzle.start().equals(asked.puzzle().start())) {
            Peg to = new Peg(
                    puzzle.goal().towers().indexOf(asked.puzzle().start().tower(Peg.A)));
            Message message = Message.of(
                    "judged.other-route",
                    game.move(0).from(),
                    to,
                    asked.target().orElseThrow());
            return report(Verdict.WRONG_PEG, message, List.of(), Optional.empty());
        }
        Position goal = puzzle.goal();
        Peg wanted = goal.pegs().stream()
                .filter(peg -> !goal.tower(peg).isEmpty()
                        && !goal.tower(peg).equals(result.end().tower(peg)))
                .findFirst()
                .orElseThrow();
        Peg actual = new Peg(result.end().towers().indexOf(goal.tower(wanted)));
        // Textbooks disagree on the target, so one tower on another peg is nobody's slip.
        return asked.target().isPresent()
                ? report(
                        Verdict.WRONG_PEG,
                        Message.of("judged.other-target", actual, wanted),
                        overshot(),
                        Optional.empty())
                : report(
                        Verdict.WRONG_PEG,
                        Message.of("judged.wrong-peg", actual, wanted, result.moveCount()),
                        causes(),
                        Optional.empty());
    }

    private Report unfinished() {
        List<Message> notes = causes();
        damage.ifPresent(line -> notes.add(line.reason()));
        RouteFinder finder = RouteFinder.to(puzzle);
        if (!finder.isAvailable()) {
            notes.add(finder.explanation());
            return report(
                    Verdict.UNFINISHED,
                    Message.of("judged.unfinished.plain", result.moveCount()),
                    notes,
                    damagedLine());
        }
        Timeline rest = finder.routeFrom(result.end());
        Iterator<Move> moves = rest.movesAfter(BigInteger.ZERO);
        List<Message> suggested = new ArrayList<>();
        while (moves.hasNext() && suggested.size() < MAX_SUGGESTED_MOVES) {
            Move move = moves.next();
            suggested.add(Message.of("judged.move", move.from(), move.to()));
        }
        notes.add(Message.of(moves.hasNext() ? "judged.next" : "judged.rest", suggested));
        Message message = Message.of("judged.unfinished", result.moveCount(), rest.length());
        return report(Verdict.UNFINISHED, message, notes, damagedLine());
    }

    private Report solved() {
        // Where all pegs are joined, every route is as long as the one asked for, whose length is known at any size.
        BigInteger fewest = (puzzle.rules().linksAllPegs() ? asked : setup).fewestMoves();
        int made = result.moveCount();
        if (BigInteger.valueOf(made).equals(fewest)) {
            return report(Verdict.SHORTEST, Message.of("judged.shortest", made), List.of(), Optional.empty());
        }
        Message message = Message.of("judged.solved", made, fewest);
        RouteFinder finder = RouteFinder.to(puzzle);
        if (!finder.isAvailable()) {
            return report(Verdict.SOLVED, message, List.of(finder.explanation()), Optional.empty());
        }
        int wasted = finder.firstWastedMove(result.moves()).intValueExact();
        Move move = game.move(wasted - 1);
        Message note = Message.of("judged.strayed", wasted, lineOfMove(wasted), move.from(), move.to());
        return report(Verdict.SOLVED, message, List.of(note), mistakeAt(wasted));
    }

    private List<Message> causes() {
        boolean overflowed = crashed && output.warnings().stream().anyMatch(Judge::isOverflow);
        // The moves of a damaged or interrupted text are not all that the program would print.
        boolean isWhole = damage.isEmpty() && !(crashed && result.violation().isEmpty());
        Stream<Setup> others = asked.type().targets().stream()
                .filter(peg -> assignment.anyTarget())
                .map(peg -> asked.withTarget(Optional.of(peg)));
        Stream<Message> cause = Stream.concat(Stream.of(asked), others)
                .distinct()
                .map(task -> new CauseFinder(game, task, isCountInferred, progress))
                .flatMap(finder -> finder
                        .endlessRecursion(overflowed)
                        .or(() -> isWhole ? finder.find(result.violation().isEmpty()) : Optional.empty())
                        .stream());
        return Stream.concat(cause.limit(1), overshot().stream()).collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean isOverflow(Message warning) {
        return warning.key().equals("unread.overflow");
    }

    private List<Message> overshot() {
        int move = result.firstAtGoal();
        return move > 0 && move < game.size()
                ? List.of(Message.of("judged.overshot", move, lineOfMove(move)))
                : List.of();
    }

    /** Here, as in reports, moves are numbered from 1. */
    private int lineOfMove(int number) {
        return game.line(number - 1);
    }

    private Optional<Mistake> mistakeAt(int number) {
        return Optional.of(new Mistake(number - 1, lineOfMove(number), Optional.of(game.move(number - 1))));
    }

    private Optional<Mistake> damagedLine() {
        return damage.map(found -> new Mistake(result.moveCount(), found.line(), Optional.empty()));
    }

    private Report report(Verdict verdict, Message message, List<Message> notes, Optional<Mistake> mistake) {
        List<Message> all = new ArrayList<>(notes);
        // One move too many after a whole solution looks like the start of a larger one, so the clash gets a note.
        statedCount
                .filter(count -> isCountInferred && puzzle.colours() == 1)
                .filter(count -> count.sizes() > 0 && count.sizes() < puzzle.sizes())
                .ifPresent(count -> all.add(Message.of("doubt.count", count.line(), count.sizes(), puzzle.disks())));
        // An overflow suggests that there is no base case, unless the moves show one.
        boolean hasBaseCase = notes.contains(Message.of("cause.no-return"));
        output.warnings().stream()
                .filter(warning -> !(hasBaseCase && isOverflow(warning)))
                .forEach(all::add);
        return new Report(
                verdict,
                message,
                List.copyOf(all),
                describeReading(),
                setup,
                result.moves(),
                this::lineOfMove,
                mistake);
    }

    private Message describeReading() {
        Message disks =
                Message.of("reading.disks", puzzle.name(), puzzle.disks(), Message.of("puzzle." + puzzle.name()));
        return ReadingLine.of(
                output,
                pegOrder,
                assignment.pegs().isPresent(),
                countLine
                        .map(line -> Message.of("reading.stated", disks, line))
                        .orElse(isCountInferred ? Message.of("reading.inferred", disks) : disks));
    }
}
