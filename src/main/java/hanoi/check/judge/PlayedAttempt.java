package hanoi.check.judge;

import hanoi.check.Assignment;
import hanoi.check.PrintedGame;
import hanoi.check.parse.ParsedOutput;
import hanoi.check.parse.ParsedOutput.Damage;
import hanoi.check.parse.ParsedOutput.Doubts;
import hanoi.check.parse.ParsedOutput.GluedMove;
import hanoi.check.parse.StatedCount;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.model.Puzzle;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The moves of one attempt, played with the pegs' names taken in one order. */
final class PlayedAttempt {
    final ParsedOutput output;
    final List<String> pegOrder;
    final Assignment assignment;
    final Game game;
    final Setup asked;

    /** What the moves are played on: the setup asked for, or one between the pegs that the program chose. */
    final Setup setup;

    final Game.PlayResult result;

    /** For each peg as it was read, the peg that it is in {@link #pegOrder}. */
    private final List<Peg> pegs;

    /** The number of disks that the text gives, if that is the one used. */
    private final Optional<StatedCount> usedCount;

    /** @param count the number of disks that the text gives for this attempt */
    PlayedAttempt(
            ParsedOutput output,
            Game attempt,
            Optional<StatedCount> count,
            List<String> pegOrder,
            Assignment assignment,
            ProgressListener progress) {
        this.output = output;
        this.pegOrder = pegOrder;
        this.assignment = assignment;
        pegs = output.pegOrders().get(0).stream()
                .map(name -> new Peg(pegOrder.indexOf(name)))
                .toList();
        game = attempt.map(this::inPegOrder);
        PuzzleType type = assignment.typeOrDefault();
        int implied = game.impliedSizes(type);
        // With colours, a number in a banner may count either disks or sizes, so it is not used.
        usedCount = count.filter(stated -> assignment.setup().isEmpty() && type.colours() == 1)
                .filter(stated -> stated.sizes() >= implied && stated.sizes() <= type.maxSizes());
        asked = assignment.setupFor(usedCount.map(StatedCount::sizes).orElse(implied));
        setup = Endpoints.setupFor(game, asked, assignment.anyTarget(), progress);
        result = game.play(setup.puzzle(), progress);
    }

    private Move inPegOrder(Move move) {
        return new Move(pegs.get(move.from().index()), pegs.get(move.to().index()));
    }

    /** Whether nothing but the moves told the number of disks. */
    boolean isCountInferred() {
        return assignment.setup().isEmpty() && usedCount.isEmpty();
    }

    boolean passes() {
        return result.solves(setup.puzzle())
                && (assignment.anyTarget() || setup.puzzle().equals(asked.puzzle()));
    }

    PrintedGame printed() {
        return new PrintedGame(
                game.size(), game::entry, pegOrder, output.damage().isEmpty());
    }

    boolean agreesWith(PlayedAttempt other) {
        return result.moveCount() == other.result.moveCount()
                && passes() == other.passes()
                && result.buildsTowersOf(setup.puzzle()) == other.result.buildsTowersOf(other.setup.puzzle());
    }

    /** A reason to think that a failed attempt was only misread. It then gets no verdict, and never a pass. */
    Optional<Message> misreading() {
        Doubts doubts = output.doubts();
        Puzzle puzzle = asked.puzzle();
        boolean isIllegal = result.violation().isPresent();
        boolean isBackwards = isIllegal
                && doubts.directionAssumed()
                && game.map(Move::reversed).play(puzzle, ProgressListener.NONE).buildsTowersOf(puzzle);
        // With a move lost or added at its start, a right solution fails by its third move.
        boolean lacksFirst = isIllegal && game.first() == 0 && result.moveCount() < 3;
        boolean lacksLast = !isIllegal
                && puzzle.rules().legalMoves(result.end()).stream()
                        .map(result.end()::after)
                        .anyMatch(puzzle.goal()::equals);
        return doubts.unexplained()
                .or(() -> isBackwards ? Optional.of(Message.of("unread.direction")) : Optional.empty())
                .or(() -> doubts.lineBefore().filter(line -> lacksFirst).map(Damage::reason))
                .or(() -> doubts.gluedMove()
                        .filter(glued -> isIllegal && game.first() == 0 && goesFurtherAfter(inPegOrder(glued.move())))
                        .map(GluedMove::reason))
                .or(() -> doubts.lineAfter().filter(line -> lacksLast).map(Damage::reason));
    }

    /** Whether more of the moves are legal if this one is made before them. */
    private boolean goesFurtherAfter(Move first) {
        // Without their first move, the moves may imply one disk too few.
        Setup larger = assignment.setupFor(asked.puzzle().sizes() + 1);
        boolean startsAnywhere = assignment.anyTarget() && larger.target().isPresent();
        Puzzle puzzle = (startsAnywhere ? new Endpoints(first.from(), first.to()).setup(larger) : larger).puzzle();
        if (!puzzle.rules().legalMoves(puzzle.start()).contains(first)) {
            return false;
        }
        Puzzle begun = new Puzzle(
                puzzle.name(), puzzle.rules(), puzzle.sizes(), puzzle.start().after(first), puzzle.goal());
        return game.play(begun, ProgressListener.NONE).moveCount() > result.moveCount();
    }

    /** The "Read as" line of a report. */
    Message describeReading(boolean fromHeader) {
        Puzzle puzzle = setup.puzzle();
        boolean needsNoKey = assignment.pegs().isPresent()
                || String.join(",", pegOrder)
                        .equalsIgnoreCase(PegNames.letters(pegOrder.size()).toString());
        Object letters = join("reading.peg-row", Peg.firstPegs(pegOrder.size()));
        List<Message> parts = new ArrayList<>(List.of(output.layout()));
        parts.add(Message.of(needsNoKey ? "reading.pegs" : "reading.pegs-as", String.join(" ", pegOrder), letters));
        if (output.moves().countsFromZero()) {
            parts.add(Message.of("reading.zero"));
        }
        Message disks =
                Message.of("reading.disks", puzzle.name(), puzzle.disks(), Message.of("puzzle." + puzzle.name()));
        Optional<Integer> countLine = fromHeader ? Optional.of(1) : usedCount.map(StatedCount::line);
        parts.add(countLine
                .map(line -> Message.of("reading.stated", disks, line))
                .orElse(isCountInferred() ? Message.of("reading.inferred", disks) : disks));
        parts.add(Message.of("reading.others", output.otherLineCount()));
        return join("reading.and", parts);
    }

    /** Joins two or more parts with a message that takes two. */
    private static Message join(String key, List<?> parts) {
        return Message.of(
                key, parts.get(0), parts.size() == 2 ? parts.get(1) : join(key, parts.subList(1, parts.size())));
    }
}
