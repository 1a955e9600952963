package hanoi.check;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.timeline.Recording;
import hanoi.timeline.Timeline;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * The judgement of one text. Lines are counted from 1, and end at LF, CRLF or CR.
 *
 * @param message the verdict's reason in a sentence
 * @param notes further sentences: the likely cause, what is left to do, where a longer solution strayed
 * @param reading how the text was understood
 * @param setup the puzzle that the moves were judged against
 * @param moves the legal moves made, from that puzzle's start
 * @param lineOfMove the line of each legal move, by its number from 1
 * @param mistake where to look, if there is one place
 * @param stray where the moves left the way to the goal, if the mistake is an illegal move that followed. The first of
 *     the notes tells of it.
 * @param printed the moves that were judged, legal or not. The first of them are {@code moves}.
 */
public record Report(
        Verdict verdict,
        Message message,
        List<Message> notes,
        Message reading,
        Setup setup,
        Timeline moves,
        IntUnaryOperator lineOfMove,
        Optional<Mistake> mistake,
        Optional<Mistake> stray,
        PrintedGame printed) {
    /**
     * The place where things went wrong: an illegal move, the first move off every shortest route, or a line that could
     * not be read.
     *
     * @param after the legal moves made before it
     * @param move what the line asked for, if it could be read
     */
    public record Mistake(int after, int line, Optional<Move> move) {}

    /** Where the legal moves lead. */
    public Position end() {
        return moves.at(moves.length()).position();
    }

    /** Where a reader should look first. */
    public Optional<Mistake> firstMistake() {
        return stray.or(() -> mistake);
    }

    /** The sentence on the {@link #firstMistake}, which a report for people begins with. */
    public Message lead() {
        return stray.isPresent() ? notes.get(0) : message;
    }

    /** The message and the notes, without the {@link #lead}. */
    public List<Message> afterLead() {
        return stray.isPresent()
                ? Stream.concat(Stream.of(message), notes.stream().skip(1)).toList()
                : notes;
    }

    /** Takes the stray move and the sentence on it. */
    public Report withStray(Mistake move, Message note) {
        List<Message> more = Stream.concat(Stream.of(note), notes.stream()).toList();
        return new Report(
                verdict, message, more, reading, setup, moves, lineOfMove, mistake, Optional.of(move), printed);
    }

    /** A report without moves. */
    public static Report unreadable(Message reason, Message reading, Setup setup) {
        Timeline none = Recording.from(setup.puzzle().start());
        return new Report(
                Verdict.UNREADABLE,
                reason,
                List.of(),
                reading,
                setup,
                none,
                move -> 0,
                Optional.empty(),
                Optional.empty(),
                PrintedGame.NONE);
    }

    public Report with(Verdict newVerdict, Message newMessage) {
        return new Report(newVerdict, newMessage, notes, reading, setup, moves, lineOfMove, mistake, stray, printed);
    }

    public Report withNote(Message note) {
        List<Message> more = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new Report(verdict, message, more, reading, setup, moves, lineOfMove, mistake, stray, printed);
    }

    public Report withWording(Message newMessage, List<Message> newNotes, Message newReading) {
        return new Report(verdict, newMessage, newNotes, newReading, setup, moves, lineOfMove, mistake, stray, printed);
    }

    public Report withPrinted(PrintedGame game) {
        return new Report(verdict, message, notes, reading, setup, moves, lineOfMove, mistake, stray, game);
    }

    /** Adds the encoding to the reading, unless it is UTF-8, and to the message if it may be why the text is unreadable. */
    Report withEncoding(Charset encoding, boolean mayBeWrong) {
        boolean mayBeCause = mayBeWrong && verdict == Verdict.UNREADABLE;
        Message reason = mayBeCause ? Message.of("unread.encoding", message, encoding.name()) : message;
        Message readAs =
                encoding.equals(StandardCharsets.UTF_8) ? reading : Message.of("reading.and", reading, encoding.name());
        return new Report(verdict, reason, notes, readAs, setup, moves, lineOfMove, mistake, stray, printed);
    }
}
