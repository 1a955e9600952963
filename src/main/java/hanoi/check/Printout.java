package hanoi.check;

import hanoi.support.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A text that is read once: its beginning shows how it is written, and the rest streams past. */
final class Printout {
    private static final int SAMPLE_LINES = 2000;
    private static final int SAMPLE_LETTERS = 100_000;

    /** Most long texts can be learnt from a glance at the sample, which is much quicker than studying it all. */
    private static final int GLANCE_LINES = 300;

    private static final int GLANCE_LETTERS = 10_000;

    /** A program that prints this much without a move is stuck. */
    private static final int MAX_IDLE_LINES = 100_000;

    private static final int MAX_IDLE_LETTERS = 10_000_000;

    private final Lines lines;
    private final List<Piece> head;
    private final boolean isWhole;
    private int lastLine;
    private int idleLines;
    private int idleLetters;

    Printout(Lines lines) throws IOException {
        this.lines = lines;
        head = lines.next(SAMPLE_LINES, SAMPLE_LETTERS);
        isWhole = lines.hasEnded();
        if (isWhole && head.stream().allMatch(piece -> piece.text().isBlank())) {
            throw new BadInputException("unread.empty");
        }
    }

    String firstLine() {
        return head.get(0).text();
    }

    /** A text without moves, or without an end, is {@link BadInputException}. */
    Reading read(Assignment assignment, Exercise exercise) throws IOException {
        if (Exercise.isNamedBy(firstLine())) {
            head.set(0, new Piece(1, "", false));
        }
        Scribe scribe = afterGlance(assignment, exercise).orElseGet(() -> afterStudy(assignment, exercise));
        while (!scribe.hasStopped() && !lines.hasEnded()) {
            pass(lines.next(), scribe);
        }
        Reading reading = scribe.finish(lastLine);
        if (reading.transcript().size() == 0 && reading.damage().isEmpty()) {
            throw noMoves(assignment);
        }
        return reading;
    }

    /** A scribe that has taken down the sample, unless the first few lines do not explain all the others. */
    private Optional<Scribe> afterGlance(Assignment assignment, Exercise exercise) {
        if (isWhole) {
            return Optional.empty();
        }
        int count = 0;
        for (int letters = 0; count < GLANCE_LINES && letters < GLANCE_LETTERS && count < head.size(); count++) {
            letters += head.get(count).length();
        }
        List<Piece> glance = head.subList(0, count);
        List<Piece> rest = head.subList(count, head.size());
        try {
            return taughtBy(glance, assignment, exercise)
                    .filter(scribe -> isSureOf(glance, scribe) && isSureOf(rest, scribe));
        } catch (BadInputException e) {
            // More lines may settle what these leave open.
            return Optional.empty();
        }
    }

    private boolean isSureOf(List<Piece> pieces, Scribe scribe) {
        pieces.forEach(piece -> pass(piece, scribe));
        return scribe.isSure();
    }

    private Scribe afterStudy(Assignment assignment, Exercise exercise) {
        Scribe scribe = taughtBy(head, assignment, exercise).orElseThrow(() -> noMoves(assignment));
        idleLines = 0;
        idleLetters = 0;
        head.forEach(piece -> pass(piece, scribe));
        return scribe;
    }

    private Optional<Scribe> taughtBy(List<Piece> pieces, Assignment assignment, Exercise exercise) {
        return Sample.of(pieces, isWhole, assignment, exercise.type().colours())
                .scribe(sizes -> exercise.at(sizes).puzzle().start());
    }

    private void pass(Piece piece, Scribe scribe) {
        int before = scribe.moves();
        scribe.accept(piece);
        lastLine = piece.number();
        boolean idle = scribe.moves() == before && !scribe.hasStopped();
        idleLines = idle ? idleLines + 1 : 0;
        idleLetters = idle ? idleLetters + piece.length() : 0;
        if (idleLines > MAX_IDLE_LINES || idleLetters > MAX_IDLE_LETTERS) {
            throw new BadInputException("unread.endless", lastLine);
        }
    }

    private BadInputException noMoves(Assignment assignment) {
        Tokeniser tokeniser = Tokeniser.plain();
        Optional<Line> crash = head.stream()
                .map(tokeniser::line)
                .filter(line -> Cue.CRASH.isIn(line.tokens()))
                .findFirst();
        if (crash.isPresent()) {
            return new BadInputException(
                    "unread.crash", crash.get().number(), crash.get().quoted());
        }
        if (head.stream()
                        .map(tokeniser::line)
                        .filter(line -> Cue.CODE.isIn(line.tokens()))
                        .count()
                > 1) {
            return new BadInputException("unread.code");
        }
        if (assignment.template().isPresent()) {
            return new BadInputException(
                    "unread.template", assignment.template().get().text());
        }
        return assignment
                .pegs()
                .map(pegs -> new BadInputException("unread.pegs", pegs))
                .orElseGet(() -> new BadInputException(isWhole ? "unread.none" : "unread.beginning"));
    }
}
