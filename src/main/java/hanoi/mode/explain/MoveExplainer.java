package hanoi.mode.explain;

import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.model.Tray;
import hanoi.support.Message;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.SizeRange;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Explains why a solver makes a move, from the calls on the stack at that moment. */
public final class MoveExplainer {
    private MoveExplainer() {}

    /** Explains the move that led to {@code moment}. */
    public static Message of(Moment moment, Timeline timeline, Puzzle puzzle) {
        TrayMove trayMove = moment.trayMove().orElseThrow();
        List<Frame> stack = moment.stack();
        if (stack.isEmpty()) {
            return Message.of("why.route");
        }
        int inner = stack.size() - 1;
        CallSignature signature = stack.get(inner).signature();
        if (!signature.hasPegs()) {
            return puzzle.colours() == 1
                    ? Message.of("why.iterate", trayMove.tray(), trayMove.move().to())
                    : reasonInPlan(timeline.plan().stepAt(moment).orElseThrow());
        }
        if (signature.sizes() > 1) {
            return Message.of(
                    "why.clear",
                    Narrator.trays(signature.range().withoutLargest(), puzzle),
                    trayMove.tray(),
                    trayMove.move().to(),
                    signature.sizes() - 1);
        }
        if (inner == 0) {
            return Narrator.task(signature, puzzle);
        }
        // One move can be the first of several nested calls. The outermost of them gives the overall purpose,
        // and the innermost explains the move itself.
        int outer = inner;
        while (outer > 1
                && stack.get(outer - 1).signature().hasPegs()
                && stack.get(outer - 1).firstMove().equals(moment.moves())) {
            outer--;
        }
        Message innerPurpose = purpose(stack, inner, timeline, puzzle);
        return outer == inner
                ? innerPurpose
                : Message.of("why.both", purpose(stack, outer, timeline, puzzle), innerPurpose);
    }

    /** Why the call at {@code depth} was made: to make way for larger trays, to follow them, or to carry them. */
    private static Message purpose(List<Frame> stack, int depth, Timeline timeline, Puzzle puzzle) {
        Frame call = stack.get(depth);
        Frame caller = stack.get(depth - 1);
        CallSignature signature = call.signature();
        SizeRange own = signature.range();
        SizeRange callers = caller.signature().range();
        Message trays = Narrator.trays(own, puzzle);
        if (own.smallest() > callers.smallest()) {
            SizeRange parked = new SizeRange(callers.smallest(), own.smallest() - 1);
            return Message.of("why.clear", Narrator.trays(parked, puzzle), trays, signature.target(), parked.count());
        }
        if (call.lastMove().equals(caller.lastMove())) {
            Tray arrived = trayMove(timeline, call.firstMove().subtract(BigInteger.ONE))
                    .tray();
            return Message.of("why.follow", arrived, trays, signature.target(), signature.sizes());
        }
        // The call makes way for the caller's next step, which is one move or else a call that carries larger trays.
        TrayMove next = trayMove(timeline, call.lastMove().add(BigInteger.ONE));
        Optional<CallSignature> larger = timeline.children(caller).stream()
                .map(Frame::signature)
                .filter(sibling -> sibling.smallest() > own.smallest())
                .findFirst();
        Object waiting = larger.<Object>map(sibling -> Narrator.trays(sibling.range(), puzzle))
                .orElse(next.tray());
        Peg wanted = larger.map(CallSignature::target).orElse(next.move().to());
        boolean forGood = puzzle.goal().tower(wanted).trays().contains(next.tray());
        return Message.of(
                forGood ? "why.first" : "why.first.for-now",
                waiting,
                wanted,
                trays,
                signature.target(),
                signature.sizes());
    }

    private static TrayMove trayMove(Timeline timeline, BigInteger number) {
        return timeline.at(number).trayMove().orElseThrow();
    }

    private static Message reasonInPlan(Plan.Step step) {
        return Message.of("why.step", step.action(), step.reason());
    }
}
