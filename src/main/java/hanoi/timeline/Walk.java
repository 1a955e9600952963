package hanoi.timeline;

import hanoi.model.Move;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The moves of a call tree in order, from any point, on an explicit stack as deep as the recursion. */
final class Walk implements Iterator<Move> {
    private final Deque<Iterator<Summary.Step>> stack = new ArrayDeque<>();
    private @Nullable Move next;

    Walk(Summary root, BigInteger skip) {
        BigInteger left = skip;
        Summary call = skip.compareTo(root.length(Grain.MOVE)) < 0 ? root : null;
        while (call != null) {
            List<Summary.Step> steps = call.steps();
            int index = 0;
            while (steps.get(index).moves().compareTo(left) <= 0) {
                index++;
            }
            left = left.subtract(call.before(index, Grain.MOVE));
            stack.push(steps.listIterator(index + 1));
            next = steps.get(index).move();
            call = steps.get(index).callee();
        }
    }

    @Override
    public boolean hasNext() {
        return next != null;
    }

    @Override
    public Move next() {
        Move move = next;
        if (move == null) {
            throw new NoSuchElementException();
        }
        next = null;
        while (next == null && !stack.isEmpty()) {
            if (!stack.element().hasNext()) {
                stack.pop();
                continue;
            }
            Summary.Step step = stack.element().next();
            next = step.move();
            if (step.callee() != null) {
                stack.push(step.callee().steps().iterator());
            }
        }
        return move;
    }
}
