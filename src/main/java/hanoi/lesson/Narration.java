package hanoi.lesson;

import hanoi.model.Phrase;
import hanoi.model.Puzzle;
import hanoi.solver.Listing;
import hanoi.timeline.Event;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Task;
import hanoi.timeline.Turn;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Moves, lines and calls in plain words. */
public final class Narration {
    private Narration() {}

    /** What the line that led to {@code moment} did. */
    public static Phrase of(Moment moment, Puzzle puzzle) {
        Event event = moment.event();
        if (event instanceof Event.Moved moved) {
            return of(moved.turn());
        }
        if (event instanceof Event.Calling calling) {
            return calling(calling.callee().task());
        }
        if (event instanceof Event.Returned returned) {
            return returned(returned.callee(), puzzle);
        }
        return moment.innermost()
                .map(Frame::task)
                .map(task -> event instanceof Event.Entered
                        ? Phrase.of("line.entered", task, task(task, puzzle))
                        : Phrase.of(
                                "line." + moment.tag(),
                                task.sizes(),
                                moment.moves().add(BigInteger.ONE),
                                moment.moves().add(BigInteger.ONE).getLowestSetBit() + 1))
                .orElse(Phrase.of("caption.start"));
    }

    public static Phrase of(Turn turn) {
        return Phrase.of(
                "caption.turn", turn.tray(), turn.move().from(), turn.move().to());
    }

    /** What a call is there to do, as in "carry disks 1–2 from A to B". */
    public static Phrase task(Task task, Puzzle puzzle) {
        Phrase trays = trays(task.sizes(), puzzle);
        return task.carries()
                ? Phrase.of("task.carry", trays, task.source(), task.target())
                : Phrase.of("task." + task.name(), trays);
    }

    /** The {@code sizes} smallest, as in "disks 1–3". */
    public static Phrase trays(int sizes, Puzzle puzzle) {
        return Phrase.of(puzzle.colours() == 1 ? "trays.disks" : "trays.sizes", sizes);
    }

    /** A call's first and last move, each as {@code number} writes it. */
    public static Phrase range(Frame frame, Function<BigInteger, String> number) {
        return Phrase.of(
                frame.first().equals(frame.last()) ? "range.one" : "range.many",
                number.apply(frame.first()),
                number.apply(frame.last()));
    }

    /** With the arguments in the listing's order, since how they change places is the point. */
    private static Phrase calling(Task task) {
        String pegs = IntStream.range(0, task.pegs().size())
                .mapToObj(role ->
                        ", " + Listing.ROLES.get(role) + "=" + task.pegs().get(role))
                .collect(Collectors.joining());
        return Phrase.of("line.calling", task.name(), "n=" + task.sizes() + pegs);
    }

    private static Phrase returned(Frame callee, Puzzle puzzle) {
        Task task = callee.task();
        if (!task.carries()) {
            return Phrase.of("line.returned", task);
        }
        return Phrase.of(
                puzzle.colours() == 1 ? "line.carried" : "line.reversed",
                task,
                trays(task.sizes(), puzzle),
                task.target(),
                task.sizes());
    }
}
