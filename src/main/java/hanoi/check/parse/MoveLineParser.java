package hanoi.check.parse;

import hanoi.check.format.FormatDetector;
import hanoi.check.format.LineMeaning;
import hanoi.check.format.LineMeaning.NonMove;
import hanoi.check.format.LinePattern;
import hanoi.check.format.OutputFormat;
import hanoi.check.format.PegLabels;
import hanoi.check.format.PrintedMove;
import hanoi.check.format.RepeatPattern;
import hanoi.check.format.RepeatSplitter;
import hanoi.check.parse.ParsedOutput.Crash;
import hanoi.check.token.TokenLine;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads a text that prints its moves. Each line loses any towers, is regrouped if moves are not one to a line, and gets a
 * {@link LineMeaning}. Moves go to the log, and all other lines to {@link OtherLines}.
 */
final class MoveLineParser extends OutputParser {
    private final FormatDetector detected;
    private final OutputFormat format;
    private final PegLabels pegs;
    private final Optional<RepeatSplitter> splitter;
    private final LatePatterns latePatterns;
    private final OtherLines otherLines;
    private int linesWithMoves;
    private int currentLine;

    /** The line on which the last move ended. */
    private int lastMoveLine;

    /** @param learnAfterLine new wordings of a move are learnt only beyond this line */
    MoveLineParser(FormatDetector detected, OutputFormat format, int learnAfterLine) {
        this.detected = detected;
        this.format = format;
        pegs = detected.pegLabels();
        splitter = detected.repeat()
                .map(found -> new RepeatSplitter(found, line -> handle(line, format.meaningOf(line, pegs))));
        latePatterns = new LatePatterns(format.main(), pegs, learnAfterLine, this::handle);
        otherLines = new OtherLines(format, pegs, splitter.isPresent(), moves, detected.unexplained());
    }

    @Override
    void accept(TokenLine wholeLine) {
        currentLine = wholeLine.number();
        TokenLine line = detected.withoutTowers(wholeLine);
        if (splitter.isPresent()) {
            splitter.get().accept(line);
        } else {
            latePatterns.accept(line, format.meaningOf(line, pegs));
        }
    }

    private void handle(TokenLine line, LineMeaning meaning) {
        if (meaning instanceof PrintedMove move) {
            addMove(line, move);
            return;
        }
        boolean isHeading = moves.headings().add(line, moves.size());
        if (meaning == NonMove.BAD_FIELD) {
            otherLines.addBadMove(line);
        } else if (meaning == NonMove.UNCLEAR) {
            List<PrintedMove> embedded = new EmbeddedMoves(format, pegs).in(line, moves.size() > 0);
            if (embedded.isEmpty()) {
                otherLines.noteGluedMove(line);
            }
            if (embedded.isEmpty() && !isHeading) {
                otherLines.add(line, line.number() == lastMoveLine);
            }
            embedded.forEach(move -> addMove(line, move));
        }
    }

    private void addMove(TokenLine line, PrintedMove move) {
        // A suspect line with a move after it is a move that was lost.
        damage = otherLines.suspect();
        if (!hasStopped()) {
            if (moves.size() == 0) {
                otherLines.addFirstMove(line, move);
            }
            moves.add(line.number(), move);
            int endLine = detected.repeat().filter(RepeatPattern::spansLines).isPresent() ? currentLine : line.number();
            linesWithMoves += endLine - Math.max(lastMoveLine, line.number() - 1);
            lastMoveLine = endLine;
        }
    }

    @Override
    ParsedOutput finish(int lineCount, Optional<Crash> crash) {
        splitter.ifPresent(RepeatSplitter::flush);
        latePatterns.flush();
        Message layout = Stream.concat(format.patterns().stream(), latePatterns.learnt().stream())
                .map(LinePattern::description)
                .distinct()
                .reduce((one, other) -> Message.of("reading.or", one, other))
                .orElseThrow();
        Optional<StatedCount> count =
                detected.towers().map(StatedCount::shownBy).or(moves.headings()::firstCount);
        return new ParsedOutput(
                moves,
                layout,
                pegs.orders(),
                lineCount - linesWithMoves,
                count,
                damage.or(otherLines::damaged),
                crash,
                otherLines.doubts());
    }
}
