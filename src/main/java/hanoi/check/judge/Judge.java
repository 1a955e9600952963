package hanoi.check.judge;

import hanoi.check.Report;
import hanoi.check.Report.Mistake;
import hanoi.check.Verdict;
import hanoi.check.parse.ParsedOutput.Crash;
import hanoi.check.parse.ParsedOutput.Damage;
import hanoi.check.parse.StatedCount;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the verdict on one attempt and writes its report. */
final class Judge {
    private static final int MAX_SUGGESTED_MOVES = 5;

    private final PlayedAttempt attempt;
    private final Game game;
    private final Game.PlayResult result;
    private final Setup asked;
    private final Puzzle puzzle;
    private final Optional<StatedCount> count;
    private final Message reading;
    private final ProgressListener progress;
    private final Optional<Damage> damage;
    private final Optional<Crash> crash;

    /** @param count the number of disks that the text gives for this attempt */
    Judge(PlayedAttempt attempt, Optional<StatedCount> count, Message reading, ProgressListener progress) {
        this.attempt = attempt;
        this.count = count;
        this.reading = reading;
        this.progress = progress;
        game = attempt.game;
        result = attempt.result;
        asked = attempt.asked;
        puzzle = attempt.setup.puzzle();
        // Damage and a crash end the text, and so belong to its last attempt.
        boolean isLast = game.first() + game.size() == attempt.output.moves().size();
        damage = attempt.output.damage().filter(line -> isLast);
        crash = attempt.output.crash().filter(line -> isLast);
    }

    Report report() {
        Optional<Message> misread = attempt.passes() ? Optional.empty() : attempt.misreading();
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
        if (crash.isPresent() && attempt.isCountInferred()) {
            return report(Verdict.UNREADABLE, Message.of("unread.cut", puzzle.disks()), causes(), Optional.empty());
        }
        return attempt.passes() ? solved() : wrongPeg();
    }

    private Report illegal(Message violation) {
        int number = result.moveCount() + 1;
        Move move = game.move(number - 1);
        Message message = Message.of("judged.illegal", number, lineOfMove(number), move.from(), move.to(), violation);
        Report report = report(Verdict.ILLEGAL, message, causes(), Optional.of(mistakeAt(number)));
        if (overshoots()) {
            return report.withStray(mistakeAt(result.firstAtGoal() + 1), overshot());
        }
        return firstWastedMove()
                .map(wasted -> report.withStray(mistakeAt(wasted), strayed(wasted)))
                .orElse(report);
    }

    /** The first of the legal moves that is on no shortest route, if there is one and the routes are known. */
    private Optional<Integer> firstWastedMove() {
        // The route depends on the number of disks, which faulty moves tell only if they name the disks.
        boolean isCountKnown =
                !attempt.isCountInferred() || attempt.output.moves().namesEveryDisk();
        RouteFinder finder = RouteFinder.to(puzzle);
        if (!isCountKnown || result.moveCount() == 0 || !finder.isAvailable()) {
            return Optional.empty();
        }
        BigInteger total = result.moves().length().add(finder.movesFrom(result.end()));
        return total.equals(finder.movesFrom(puzzle.start()))
                ? Optional.empty()
                : Optional.of(finder.firstWastedMove(result.moves()).intValueExact());
    }

    private Report wrongPeg() {
        Position goal = puzzle.goal();
        if (!puzzle.start().equals(asked.puzzle().start())) {
            Peg to = game.move(game.size() - 1).to();
            Message message = Message.of(
                    "judged.other-route",
                    game.move(0).from(),
                    to,
                    asked.target().orElseThrow());
            return report(Verdict.WRONG_PEG, message, List.of(), Optional.empty());
        }
        Peg wanted = goal.pegs().stream()
                .filter(peg -> !goal.tower(peg).isEmpty()
                        && !goal.tower(peg).equals(result.end().tower(peg)))
                .findFirst()
                .orElseThrow();
        Peg actual = new Peg(result.end().towers().indexOf(goal.tower(wanted)));
        // Textbooks disagree on the target, so one tower on another peg is nobody's slip.
        boolean isSound = asked.target().isPresent() && !overshoots();
        Message message = Message.of(isSound ? "judged.other-target" : "judged.wrong-peg", actual, wanted, game.size());
        return offGoal(Verdict.WRONG_PEG, message, isSound ? List.of() : causes());
    }

    private Report unfinished() {
        List<Message> notes = causes();
        damage.ifPresent(line -> notes.add(line.reason()));
        RouteFinder finder = RouteFinder.to(puzzle);
        if (!finder.isAvailable()) {
            notes.add(finder.explanation());
            Message message = Message.of("judged.unfinished.plain", result.moveCount());
            return offGoal(Verdict.UNFINISHED, message, notes);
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
        return offGoal(Verdict.UNFINISHED, message, notes);
    }

    /** The report on legal moves that end elsewhere than at the goal. If they passed through it, that comes first. */
    private Report offGoal(Verdict verdict, Message message, List<Message> notes) {
        if (!overshoots()) {
            return report(verdict, message, notes, damagedLine());
        }
        List<Message> all = Stream.concat(Stream.of(message), notes.stream()).toList();
        return report(verdict, overshot(), all, Optional.of(mistakeAt(result.firstAtGoal() + 1)));
    }

    private Report solved() {
        // Where all pegs are joined, any two are as far apart as those asked for, which is known at any size.
        BigInteger fewest = (puzzle.rules().linksAllPegs() ? asked : attempt.setup).fewestMoves();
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
        return report(Verdict.SOLVED, message, List.of(strayed(wasted)), Optional.of(mistakeAt(wasted)));
    }

    private Message strayed(int number) {
        Move move = game.move(number - 1);
        return Message.of("judged.strayed", number, lineOfMove(number), move.from(), move.to());
    }

    private List<Message> causes() {
        boolean overflowed = crash.filter(Crash::isOverflow).isPresent();
        // The moves of a damaged or interrupted text are not all that the program would print.
        boolean isWhole =
                damage.isEmpty() && (crash.isEmpty() || result.violation().isPresent());
        Stream<Setup> others = asked.type().targets().stream()
                .filter(peg -> attempt.assignment.anyTarget())
                .map(peg -> asked.withTarget(Optional.of(peg)));
        Stream<Message> cause = Stream.concat(Stream.of(asked), others)
                .distinct()
                .map(task -> new CauseFinder(game, task, attempt.isCountInferred(), progress))
                .flatMap(finder -> finder
                        .endlessRecursion(overflowed)
                        .or(() -> isWhole ? finder.find(result.violation().isEmpty()) : Optional.empty())
                        .stream());
        return cause.limit(1).collect(Collectors.toCollection(ArrayList::new));
    }

    private boolean overshoots() {
        return result.firstAtGoal() > 0 && result.firstAtGoal() < game.size();
    }

    private Message overshot() {
        return Message.of("judged.overshot", result.firstAtGoal(), lineOfMove(result.firstAtGoal()));
    }

    /** Here, as in reports, moves are numbered from 1. */
    private int lineOfMove(int number) {
        return game.line(number - 1);
    }

    private Mistake mistakeAt(int number) {
        return new Mistake(number - 1, lineOfMove(number), Optional.of(game.move(number - 1)));
    }

    private Optional<Mistake> damagedLine() {
        return damage.map(found -> new Mistake(result.moveCount(), found.line(), Optional.empty()));
    }

    private Report report(Verdict verdict, Message message, List<Message> notes, Optional<Mistake> mistake) {
        List<Message> all = new ArrayList<>(notes);
        // One move too many after a whole solution looks like the start of a larger one, so the clash gets a note.
        count.filter(stated -> attempt.isCountInferred() && puzzle.colours() == 1)
                .filter(stated -> stated.sizes() > 0 && stated.sizes() < puzzle.sizes())
                .ifPresent(stated -> all.add(Message.of("doubt.count", stated.line(), stated.sizes(), puzzle.disks())));
        // An overflow suggests that there is no base case, unless the moves show one.
        attempt.output
                .crash()
                .filter(found -> !(found.isOverflow() && notes.contains(Message.of("cause.no-return"))))
                .ifPresent(found -> all.add(Message.of(
                        found.isOverflow() ? "unread.overflow" : "doubt.crash", found.line(), found.quote())));
        attempt.output
                .doubts()
                .passedOver()
                .filter(note -> attempt.output.damage().isEmpty())
                .ifPresent(all::add);
        return new Report(
                verdict,
                message,
                List.copyOf(all),
                reading,
                attempt.setup,
                result.moves(),
                this::lineOfMove,
                mistake,
                Optional.empty(),
                attempt.printed());
    }
}
