package hanoi.check.judge;

import hanoi.check.format.ParsedOutput.Damage;
import hanoi.check.format.ParsedOutput.Doubts;
import hanoi.model.Move;
import hanoi.model.Puzzle;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.util.Optional;

/** Asks whether a game may have failed only because its text was misread. Then it gets no verdict, and never a pass. */
final class Misreading {
    private Misreading() {}

    static Optional<Message> of(Doubts doubts, Game game, Game.PlayResult result, Puzzle puzzle) {

        boolean isIllegal = result.violation().isPresent();
        if (isIllegal
                && doubts.directionAssumed()
                && doubts.unexplained().isEmpty()
                && game.map(Move::reversed).play(puzzle, ProgressListener.NONE).buildsTowersOf(puzzle)) {
            return Optional.of(Message.of("unread.direction"));
        }
        // With a move lost or added at its start, a right solution fails by its third move.
        boolean lacksFirst = isIllegal && game.first() == 0 && result.moveCount() < 3;
        boolean lacksLast = !isIllegal
                && puzzle.rules().legalMoves(result.end()).stream()
                        .anyMatch(move -> result.end().after(move).equals(puzzle.goal()));
        return doubts.unexplained()
                .or(() -> doubts.lineBefore().filter(line -> lacksFirst).map(Damage::reason))
                .or(() -> doubts.lineAfter().filter(line -> lacksLast).map(Damage::reason));
    }
}
