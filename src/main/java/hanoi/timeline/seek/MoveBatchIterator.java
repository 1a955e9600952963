package hanoi.timeline.seek;

import hanoi.model.Move;
import hanoi.timeline.StepUnit;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Iterates over the moves of a call tree in batches, starting from any move. It keeps its own stack, as deep as the
 * recursion. A call with few moves is returned as one batch, which is the same list object each time that call recurs.
 */
final class MoveBatchIterator implements Iterator<List<Move>> {
    private final Deque<Iterator<CallSummary.Step>> stack = new ArrayDeque<>();
    private List<Move> next = List.of();

    MoveBatchIterator(CallSummary root, BigInteger skip) {
        BigInteger left = skip;
        CallSummary call = skip.compareTo(root.length(StepUnit.MOVE)) < 0 ? root : null;
        while (call != null) {
            List<CallSummary.Step> steps = call.steps();
            int index = 0;
            while (steps.get(index).moves().compareTo(left) <= 0) {
                index++;
            }
            left = left.subtract(call.before(index, StepUnit.MOVE));
            call = steps.get(index).callee();
            stack.push(steps.listIterator(call == null ? index : index + 1));
        }
    }

    @Override
    public boolean hasNext() {
        while (next.isEmpty() && !stack.isEmpty()) {
            if (stack.element().hasNext()) {
                visit(stack.element().next());
            } else {
                stack.pop();
            }
        }
        return !next.isEmpty();
    }

    private void visit(CallSummary.Step step) {
        CallSummary callee = step.callee();
        if (callee == null || callee.isShort()) {
            next = step.batch();
        } else {
            stack.push(callee.steps().iterator());
        }
    }

    @Override
    public List<Move> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        List<Move> batch = next;
        next = List.of();
        return batch;
    }
}
