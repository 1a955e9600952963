package hanoi.check.format;

import hanoi.check.format.LineMeaning.NonMove;
import hanoi.check.token.TokenLine;
import hanoi.check.towers.TowerFormat;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads a text that prints its moves. Each line loses any towers, is regrouped if moves are not one to a line, and gets a
 * {@link LineMeaning}. Moves go to the log, and all other lines to {@link OtherLines}.
 */
final class MoveLineParser implements OutputParser {
    private final OutputFormat format;
    private final PegLabels pegs;
    private final Optional<TowerFormat> towers;
    private final Optional<RepeatSplitter> splitter;
    private final boolean movesSpanLines;
    private final LatePatterns latePatterns;
    private final OtherLines otherLines;
    private final Optional<Message> unexplained;
    private final MoveLog moves = new MoveLog();
    private int linesWithMoves;
    private int currentLine;

    /** The line on which the last move ended. */
    private int lastMoveLine;

    private boolean stopped;

    /** @param learnAfterLine new wordings of a move are learnt only beyond this line */
    MoveLineParser(
            OutputFormat format,
            PegLabels pegs,
            Optional<TowerFormat> towers,
            Optional<RepeatPattern> repeat,
            int learnAfterLine,
            Optional<Message> unexplained) {
        this.unexplained = unexplained;
        this.format = format;
        this.pegs = pegs;
        this.towers = towers;
        splitter = repeat.map(found -> new RepeatSplitter(found, line -> handle(line, format.meaningOf(line, pegs))));
        movesSpanLines = repeat.filter(RepeatPattern::spansLines).isPresent();
        latePatterns = new LatePatterns(format.main(), pegs, learnAfterLine, this::handle);
        otherLines = new OtherLines(format, pegs, repeat.isPresent(), moves, towers.map(StatedCount::shownBy));
    }

    @Override
    public void accept(TokenLine wholeLine) {
        currentLine = wholeLine.number();
        TokenLine line = towers.isPresent() ? towers.get().withoutTowers(wholeLine) : wholeLine;
        if (splitter.isPresent()) {
            splitter.get().accept(line);
        } else {
            latePatterns.accept(line, format.meaningOf(line, pegs));
        }
    }

    private void handle(TokenLine line, LineMeaning meaning) {
        if (stopped) {
            return;
        }
        boolean isHeading =
                !(meaning instanceof PrintedMove) && moves.headings().add(line, moves.size());
        if (meaning instanceof PrintedMove move) {
            addMove(line, move);
        } else if (meaning == NonMove.BAD_FIELD) {
            otherLines.addBadMove(line);
        } else if (meaning == NonMove.UNCLEAR || (meaning == NonMove.REMARK && moves.size() == 0)) {
            List<PrintedMove> embedded = new EmbeddedMoves(format, pegs).in(line, moves.size() > 0);
            if (embedded.isEmpty() && !isHeading) {
                otherLines.add(line, line.number() == lastMoveLine);
            }
            embedded.forEach(move -> addMove(line, move));
        }
    }

    private void addMove(TokenLine line, PrintedMove move) {
        // A suspect line with a move after it is a move that was lost.
        stopped = otherLines.hasSuspect();
        if (!stopped) {
            if (moves.size() == 0) {
                otherLines.addFirstMove(line, move);
            }
            moves.add(line.number(), move);
            int endLine = movesSpanLines ? currentLine : line.number();
            linesWithMoves += endLine - Math.max(lastMoveLine, line.number() - 1);
            lastMoveLine = endLine;
        }
    }

    @Override
    public int moveCount() {
        return moves.size();
    }

    @Override
    public boolean hasStopped() {
        return stopped;
    }

    @Override
    public ParsedOutput finish(int lineCount) {
        splitter.ifPresent(RepeatSplitter::flush);
        latePatterns.flush();
        Optional<ParsedOutput.Damage> damage = otherLines.damage(stopped);
        Message layout = Stream.concat(format.patterns().stream(), latePatterns.learnt().stream())
                .map(LinePattern::description)
                .distinct()
                .reduce((one, other) -> Message.of("reading.or", one, other))
                .orElseThrow();
        return new ParsedOutput(
                moves,
                layout,
                pegs.orders(),
                lineCount - linesWithMoves,
                otherLines.statedCount(),
                damage,
                damage.isPresent() ? List.of() : otherLines.warnings(),
                otherLines.includeCrash(),
                otherLines.doubts(unexplained));
    }
}
