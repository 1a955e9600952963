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
import hanoi.model.PegNames;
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

/** Plays the moves of a text and writes its report. One judge takes the pegs' names in one order. */
public final class Judge {
    private static final int MAX_SUGGESTED_MOVES = 5;

    private final ParsedOutput output;
    private final List<String> pegOrder;
    private final ProgressListener progress;
    private final Game game;
    private final Setup setup;
    private final Puzzle puzzle;
    private final Game.PlayResult result;

    private final boolean arePegsGiven;

    /** Whether nothing but the moves told the number of disks. */
    private final boolean isCountInferred;

    /** The line that told the number of disks, if one did. */
    private final Optional<Integer> countLine;

    private Judge(
            ParsedOutput output,
            List<String> pegOrder,
            Assignment assignment,
            boolean fromHeader,
            ProgressListener progress) {
        this.output = output;
        this.pegOrder = pegOrder;
        this.progress = progress;
        arePegsGiven = assignment.pegs().isPresent();
        List<Peg> pegs = output.pegOrders().get(0).stream()
                .map(name -> new Peg(pegOrder.indexOf(name)))
                .toList();
        game = new Game(
                output.moves(),
                move -> new Move(
                        pegs.get(move.from().index()), pegs.get(move.to().index())),
                true);
        PuzzleType type = assignment.typeOrDefault();
        int implied = game.impliedSizes(type);
        // With colours, a number in a banner may count either disks or sizes, so it is not used.
        Optional<StatedCount> stated = output.statedCount()
                .filter(count -> assignment.setup().isEmpty() && type.colours() == 1)
                .filter(count -> count.sizes() >= implied && count.sizes() <= type.maxSizes());
        setup = assignment.setupFor(stated.map(StatedCount::sizes).orElse(implied));
        puzzle = setup.puzzle();
        isCountInferred = assignment.setup().isEmpty() && stated.isEmpty();
        countLine = fromHeader ? Optional.of(1) : stated.map(StatedCount::line);
        result = game.play(puzzle, progress);
    }

    /**
     * Where the pegs' names allow several orders, there is a verdict only if all of them agree.
     *
     * @param fromHeader whether the assignment's puzzle came from the text's first line
     */
    public static Report judge(
            ParsedOutput output, Assignment assignment, boolean fromHeader, ProgressListener progress) {
        List<List<String>> orders = output.pegOrders();
        Judge first = new Judge(output, orders.get(0), assignment, fromHeader, progress);
        for (List<String> order : orders.subList(1, orders.size())) {
            Judge other = new Judge(output, order, assignment, fromHeader, progress);
            if (!first.agreesWith(other)) {
                Message reason = Message.of(
                        "unread.orders",
                        String.join(",", first.pegOrder),
                        first.verdictName(),
                        String.join(",", order),
                        other.verdictName());
                return Report.unreadable(reason, first.describeReading(), first.setup);
            }
        }
        return first.report();
    }

    private boolean agreesWith(Judge other) {
        return result.moveCount() == other.result.moveCount()
                && result.solves(puzzle) == other.result.solves(other.puzzle)
                && result.buildsTowersOf(puzzle) == other.result.buildsTowersOf(other.puzzle);
    }

    private Message verdictName() {
        return Message.of("verdict." + report().verdict().id());
    }

    private Report report() {
Optional<Message> misread = Misreading.of(output.doubts(), game, result, puzzle);
if (misread.isPresent() && (result.violation().isPresent() || output.damage().isEmpty())) {
return report(Verdict.UNREADABLE, misread.get(), List.of(), Optional.empty());
}
        if (result.violation().isPresent()) {
            return illegal(result.violation().get());
        }
        Optional<Damage> damage = output.damage();
        // A damaged last line of an unfinished game only shows that the program was stopped.
        if (damage.isPresent()
                && (!damage.get().isLast() || result.moveCount() == 0 || result.buildsTowersOf(puzzle))) {
            return report(Verdict.UNREADABLE, damage.get().reason(), List.of(), damagedLine());
        }
        if (!result.solves(puzzle)) {
            return result.buildsTowersOf(puzzle) ? wrongPeg() : unfinished();
        }
        // Every solution begins with that of a smaller tower, so a crash may have cut a longer one short.
        return output.crashed() && isCountInferred
                ? report(Verdict.UNREADABLE, Message.of("unread.cut", puzzle.disks()), List.of(), Optional.empty())
                : solved();
    }

    private Report illegal(Message violation) {
        int number = result.moveCount() + 1;
        Move move = game.move(number - 1);
        Message message = Message.of("judged.illegal", number, lineOfMove(number), move.from(), move.to(), violation);
        return report(Verdict.ILLEGAL, message, causes(), mistakeAt(number));
    }

    private Report wrongPeg() {
        Position goal = puzzle.goal();
        Peg wanted = goal.pegs().stream()
                .filter(peg -> !goal.tower(peg).isEmpty()
                        && !goal.tower(peg).equals(result.end().tower(peg)))
                .findFirst()
                .orElseThrow();
        Peg actual = new Peg(result.end().towers().indexOf(goal.tower(wanted)));
        List<Message> notes = causes();
        if (notes.isEmpty()) {
            notes.add(Message.of("cause.target", actual, wanted));
        }
        Message message = Message.of("judged.wrong-peg", actual, wanted, result.moveCount());
        return report(Verdict.WRONG_PEG, message, notes, Optional.empty());
    }

    private Report unfinished() {
        List<Message> notes = causes();
        output.damage().ifPresent(damage -> notes.add(damage.reason()));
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
        BigInteger fewest = setup.fewestMoves();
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
        List<Message> notes = new ArrayList<>();
        if (output.damage().isEmpty()) {
            new CauseFinder(game, setup, progress)
                    .find(result.violation().isEmpty())
                    .ifPresent(notes::add);
        }
        if (result.firstAtGoal() > 0) {
            notes.add(Message.of("judged.overshot", result.firstAtGoal(), lineOfMove(result.firstAtGoal())));
        }
        return notes;
    }

    /** Here, as in reports, moves are numbered from 1. */
    private int lineOfMove(int number) {
        return output.moves().line(number - 1);
    }

    private Optional<Mistake> mistakeAt(int number) {
        return Optional.of(new Mistake(number - 1, lineOfMove(number), Optional.of(game.move(number - 1))));
    }

    private Optional<Mistake> damagedLine() {
        return output.damage().map(damage -> new Mistake(result.moveCount(), damage.line(), Optional.empty()));
    }

    private Report report(Verdict verdict, Message message, List<Message> notes, Optional<Mistake> mistake) {
        List<Message> all = new ArrayList<>(notes);
        // One move too many after a whole solution looks like the start of a larger one, so the clash gets a note.
        output.statedCount()
                .filter(count -> isCountInferred && puzzle.colours() == 1)
                .filter(count -> count.sizes() > 0 && count.sizes() < puzzle.sizes())
                .ifPresent(count -> all.add(Message.of("doubt.count", count.line(), count.sizes(), puzzle.disks())));
        all.addAll(output.warnings());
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

    /** The report's "Read as" line. */
    private Message describeReading() {
        String names = String.join(" ", pegOrder);
        List<Message> parts = new ArrayList<>(List.of(output.layout()));
        List<Peg> pegs = puzzle.start().pegs();
        boolean areLetters = String.join(",", pegOrder)
                .equalsIgnoreCase(PegNames.letters(pegs.size()).toString());
        Object shown = pegs.stream()
                .map(Object.class::cast)
                .reduce((left, right) -> Message.of("reading.peg-row", left, right))
                .orElseThrow();
        parts.add(Message.of(areLetters || arePegsGiven ? "reading.pegs" : "reading.pegs-as", names, shown));
        if (output.moves().countsFromZero()) {
            parts.add(Message.of("reading.zero"));
        }
        Message disks =
                Message.of("reading.disks", puzzle.name(), puzzle.disks(), Message.of("puzzle." + puzzle.name()));
        parts.add(countLine
                .map(line -> Message.of("reading.stated", disks, line))
                .orElse(isCountInferred ? Message.of("reading.inferred", disks) : disks));
        parts.add(Message.of("reading.others", output.otherLineCount()));
        return parts.stream()
                .reduce((one, other) -> Message.of("reading.and", one, other))
                .orElseThrow();
    }
}
