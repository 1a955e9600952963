package hanoi.mode.explain;

import hanoi.model.Puzzle;
import hanoi.program.fault.Job;
import hanoi.solver.Setup;
import hanoi.solver.listing.NamedArguments;
import hanoi.support.Message;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Event;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.SizeRange;
import hanoi.timeline.TrayMove;
import java.math.BigInteger;
import java.util.function.Function;

/** Describes moves, lines of code and calls in plain words. */
public final class Narrator {
    private Narrator() {}

    /** Describes what was done by the line of code that led to {@code moment}. */
    public static Message of(Moment moment, Puzzle puzzle) {
        Event event = moment.event();
        if (event instanceof Event.Moved moved) {
            return of(moved.trayMove());
        }
        if (event instanceof Event.Calling calling) {
            return calling(calling.callee().signature());
        }
        if (event instanceof Event.Returned returned) {
            return returned(returned.callee(), puzzle);
        }
        return moment.innermost()
                .map(Frame::signature)
                .map(signature -> event instanceof Event.Entered
                        ? Message.of("line.entered", signature, task(signature, puzzle))
                        : Message.of(
                                "line." + moment.tag(),
                                signature.sizes(),
                                moment.moves().add(BigInteger.ONE),
                                moment.moves().add(BigInteger.ONE).getLowestSetBit() + 1))
                .orElse(Message.of("caption.start"));
    }

    public static Message of(TrayMove trayMove) {
        return Message.of(
                "caption.tray-move",
                trayMove.tray(),
                trayMove.move().from(),
                trayMove.move().to());
    }

    /** The puzzle in a sentence. That of a colour puzzle names its usual goal, and so does not suit another. */
    public static Message rule(Setup setup) {
        Puzzle puzzle = setup.puzzle();
        boolean hasOwnGoal =
                !puzzle.goal().equals(setup.type().puzzle(puzzle.sizes()).goal());
        return Message.of(hasOwnGoal && puzzle.colours() > 1 ? "rule.classic" : "rule." + puzzle.name());
    }

    /** What a call is there to do, as in "carry disks 1–2 from A to B". */
    public static Message task(CallSignature signature, Puzzle puzzle) {
        if (signature.written().isPresent() && !signature.hasPegs()) {
            return Message.of("task.unknown");
        }
        if (signature.sizes() <= 0) {
            return Message.of("task.nothing");
        }
        Message trays = trays(signature.range(), puzzle);
        return signature.hasPegs()
                ? Message.of("task.carry", trays, signature.source(), signature.target())
                : Message.of("task." + signature.name(), trays);
    }

    /** Names the trays of the {@code sizes} smallest sizes, as in "disks 1–3". */
    public static Message trays(int sizes, Puzzle puzzle) {
        return trays(new SizeRange(1, sizes), puzzle);
    }

    /** Names the disks that a step of a student's program carries or moves. */
    public static Message trays(Job job) {
        return job.disks() <= 0 ? Message.of("program.no-disks") : job.sizes().disks();
    }

    static Message trays(SizeRange range, Puzzle puzzle) {
        return puzzle.colours() == 1 ? range.disks() : Message.of("trays.sizes", range.largest());
    }

    /** Names a call's first and last move, with each move number formatted by {@code formatter}. */
    public static Message range(Frame frame, Function<BigInteger, String> formatter) {
        if (!frame.makesMoves()) {
            return Message.of("range.none");
        }
        return Message.of(
                frame.firstMove().equals(frame.lastMove()) ? "range.one" : "range.many",
                formatter.apply(frame.firstMove()),
                formatter.apply(frame.lastMove()));
    }

    /** Names each argument in the listing's order, so that students can see the pegs swap roles from call to call. */
    private static Message calling(CallSignature signature) {
        return Message.of("line.calling", signature.name(), new NamedArguments(signature));
    }

    private static Message returned(Frame callee, Puzzle puzzle) {
        CallSignature signature = callee.signature();
        if (!signature.hasPegs() || !callee.makesMoves()) {
            return Message.of("line.returned", signature);
        }
        return Message.of(
                puzzle.colours() == 1 ? "line.carried" : "line.reversed",
                signature,
                trays(signature.range(), puzzle),
                signature.target(),
                signature.sizes());
    }
}
