package hanoi.check;

import hanoi.model.BadInput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A text that is read once: its beginning shows how it is written, and the rest streams past. */
final class Printout {
    private static final int SAMPLE_LINES = 2000;
    private static final int SAMPLE_LETTERS = 100_000;

    /** A program that prints this much without a move is stuck. */
    private static final int MOST_IDLE_LINES = 100_000;

    private static final int MOST_IDLE_LETTERS = 10_000_000;

    private final Lines lines;
    private final List<Lines.Piece> head;
    private final boolean isWhole;
    private int lastLine;
    private int idleLines;
    private int idleLetters;

    Printout(Decoded text) throws IOException {
        if (text.isBinary()) {
            throw new BadInput("unread.binary");
        }
        lines = new Lines(text.reader());
        head = lines.next(SAMPLE_LINES, SAMPLE_LETTERS);
        isWhole = lines.hasEnded();
        if (isWhole && head.stream().allMatch(piece -> piece.text().isBlank())) {
            throw new BadInput("unread.empty");
        }
    }

    String firstLine() {
        return head.get(0).text();
    }

    /** A text without moves, or without an end, is {@link BadInput}. */
    Reading read(Assignment assignment, Exercise exercise) throws IOException {
        if (Exercise.isNamedBy(firstLine())) {
            head.set(0, new Lines.Piece(1, "", false));
        }
        Sample sample = Sample.of(head, assignment, exercise.variant().colours());
        Scribe scribe =
                sample.scribe(sizes -> exercise.at(sizes).puzzle().start()).orElseThrow(() -> noMoves(assignment));
        pass(head.stream().map(scribe::fold).toList(), scribe);
        if (!isWhole) {
            try (ReadAhead rest = new ReadAhead(lines, scribe::fold)) {
                while (!scribe.hasStopped() && pass(rest.next(), scribe)) {}
            }
        }
        Reading reading = scribe.finish(lastLine);
        if (reading.transcript().size() == 0 && reading.damage().isEmpty()) {
            throw noMoves(assignment);
        }
        return reading;
    }

    /** Whether there was anything to pass on. */
    private boolean pass(List<Folded> batch, Scribe scribe) {
        for (Folded line : batch) {
            Lines.Piece piece = line.piece();
            int before = scribe.moves();
            scribe.accept(line);
            lastLine = piece.number();
            boolean idle = scribe.moves() == before && !scribe.hasStopped();
            idleLines = idle ? idleLines + 1 : 0;
            idleLetters = idle ? idleLetters + piece.text().length() : 0;
            if (idleLines > MOST_IDLE_LINES || idleLetters > MOST_IDLE_LETTERS) {
                throw new BadInput("unread.endless", lastLine);
            }
        }
        return !batch.isEmpty();
    }

    private BadInput noMoves(Assignment assignment) {
        Tokeniser tokeniser = Tokeniser.plain();
        Optional<Line> crash = head.stream()
                .map(tokeniser::line)
                .filter(line -> Cue.CRASH.isIn(line.tokens()))
                .findFirst();
        if (crash.isPresent()) {
            return new BadInput(
                    "unread.crash", crash.get().number(), crash.get().quoted());
        }
        if (head.stream()
                        .map(tokeniser::line)
                        .filter(line -> Cue.CODE.isIn(line.tokens()))
                        .count()
                > 1) {
            return new BadInput("unread.code");
        }
        if (assignment.template().isPresent()) {
            return new BadInput("unread.template", assignment.template().get());
        }
        return assignment
                .pegs()
                .map(pegs -> new BadInput("unread.pegs", pegs))
                .orElseGet(() -> new BadInput(isWhole ? "unread.none" : "unread.beginning"));
    }
}
