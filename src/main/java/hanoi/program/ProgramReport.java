package hanoi.program;

import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.program.fault.Evidence;
import hanoi.program.trace.Ending;
import hanoi.program.trace.StudentProgram;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the checker's report on the moves into one on the program, which also depends on how its run ended. */
record ProgramReport(StudentProgram program, Evidence evidence, boolean isRecursive, boolean hasFault) {
    /** The sentences that name a line of the output, and their forms without it. It would be read as a line of the source. */
    private static final Map<String, String> WITHOUT_LINE = Map.of(
            "judged.illegal",
            "ran.move.illegal",
            "judged.strayed",
            "ran.move.strayed",
            "judged.overshot",
            "ran.move.overshot");

    /** The checker's ways of saying that it found no move, which are worded for a pasted text. */
    private static final Set<String> NO_MOVES =
            Set.of("unread.code", "unread.ends", "unread.binary", "unread.crash", "unread.overflow");

    Report report() {
        Report report = reworded(evidence.report());
        Ending ending = evidence.trace().ending();
        if (!evidence.isPrinted() && !evidence.trace().isWhole() && report.verdict() != Verdict.ILLEGAL) {
            Message unseen = Message.of("ran.lists.unseen");
            report = report.with(Verdict.UNREADABLE, unseen).withWording(unseen, List.of(), report.reading());
        }
        if (ending.kind() == Ending.Kind.FINISHED) {
            return report;
        }
        if (report.verdict().isSound()) {
            return ending.lackedInput()
                    ? report
                    : report.with(Verdict.UNFINISHED, ending.reason())
                            .withWording(ending.reason(), List.of(Message.of("ran.after-tower")), report.reading());
        }
        return evidence.moves().isEmpty() || report.message().key().equals("unread.cut")
                ? report.with(report.verdict(), ending.reason())
                : report.withNote(ending.reason());
    }

    private Report reworded(Report report) {
        // The checker guesses at a cause from the output alone. The trace knows better.
        boolean dropsGuesses = hasFault || evidence.trace().ending().kind() != Ending.Kind.FINISHED;
        Optional<Message> cause = dropsGuesses ? Optional.empty() : fixedNumberOfDisks(report);
        Stream<Message> kept = report.notes().stream()
                .filter(note -> !((dropsGuesses || cause.isPresent()) && isGuess(note)))
                .map(this::reworded);
        // The cause goes last, since a stray move must stay the first note.
        List<Message> notes = Stream.concat(kept, cause.stream()).toList();
        Message reading = evidence.isPrinted() ? report.reading() : Message.of("ran.lists");
        return report.withWording(uncalled().orElseGet(() -> reworded(report.message())), notes, reading);
    }

    /** A program that reads nothing may be right for a number of disks of its own. */
    private Optional<Message> fixedNumberOfDisks(Report report) {
        if (report.verdict().passes()
                || !evidence.isPrinted()
                || evidence.assignment().setup().isEmpty()
                || !evidence.trace().readings().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Checker.check(
                        new PrintedMoves(evidence.trace()).text(),
                        evidence.assignment().withAnySize(),
                        ProgressListener.NONE))
                .filter(anySize -> anySize.verdict().passes())
                .map(anySize -> Message.of(
                        "ran.fixed-size",
                        anySize.setup().puzzle().disks(),
                        report.setup().puzzle().disks()));
    }

    private static boolean isGuess(Message note) {
        return note.key().startsWith("cause.") || note.key().equals("unread.overflow");
    }

    private Message reworded(Message message) {
        if (message.key().equals("unread.empty")) {
            return Message.of("ran.silent");
        }
        if (NO_MOVES.contains(message.key())) {
            return Message.of("unread.none");
        }
        return new Message(WITHOUT_LINE.getOrDefault(message.key(), message.key()), message.values());
    }

    private Optional<Message> uncalled() {
        return evidence.moves().isEmpty() && !isRecursive
                ? UncalledFunction.advice(program.language(), evidence)
                : Optional.empty();
    }
}
