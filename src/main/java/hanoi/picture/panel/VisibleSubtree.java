package hanoi.picture.panel;

import hanoi.timeline.Frame;
import hanoi.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The part of the call tree that is drawn: all of it if it is small, and otherwise a window around the current call.
 *
 * @param folded whether the call makes calls that are not among the {@code children}
 */
record VisibleSubtree(Frame frame, List<VisibleSubtree> children, boolean folded) {
    private static final int MAX_LEAVES_WHOLE = 32;
    private static final int MAX_LEAVES_IN_WINDOW = 9;
    private static final int CALLERS_SHOWN = 2;
    private static final int NEIGHBOURS = 1;

    /** The top of what is drawn when the calls in {@code stack} are in progress. */
    static VisibleSubtree around(Timeline timeline, Frame root, List<Frame> stack) {
        return whole(timeline, root, MAX_LEAVES_WHOLE)
                .orElseGet(() -> window(timeline, stack.isEmpty() ? List.of(root) : stack));
    }

    /** The largest small subtree that holds the current call stays put while the calls in it run. */
    private static VisibleSubtree window(Timeline timeline, List<Frame> stack) {
        int depth = stack.size() - 1;
        while (depth > 0
                && whole(timeline, stack.get(depth - 1), MAX_LEAVES_IN_WINDOW).isPresent()) {
            depth--;
        }
        Frame inner = stack.get(depth);
        VisibleSubtree branch = whole(timeline, inner, MAX_LEAVES_IN_WINDOW).orElseGet(() -> opened(timeline, inner));
        for (int level = depth - 1; level >= Math.max(0, depth - CALLERS_SHOWN); level--) {
            branch = caller(timeline, stack.get(level), branch);
        }
        return branch;
    }

    private static VisibleSubtree caller(Timeline timeline, Frame frame, VisibleSubtree callee) {
        List<Frame> all = timeline.children(frame);
        int index = all.indexOf(callee.frame);
        List<Frame> near = all.subList(Math.max(0, index - NEIGHBOURS), Math.min(all.size(), index + NEIGHBOURS + 1));
        return new VisibleSubtree(
                frame,
                near.stream()
                        .map(child -> child.equals(callee.frame) ? callee : closed(timeline, child))
                        .toList(),
                near.size() < all.size());
    }

    private static VisibleSubtree opened(Timeline timeline, Frame frame) {
        List<Frame> all = timeline.children(frame);
        return new VisibleSubtree(
                frame,
                all.stream().limit(5).map(child -> closed(timeline, child)).toList(),
                all.size() > 5);
    }

    private static VisibleSubtree closed(Timeline timeline, Frame frame) {
        return new VisibleSubtree(frame, List.of(), !timeline.children(frame).isEmpty());
    }

    /** Everything under {@code frame}, unless that has more than {@code most} leaves. */
    private static Optional<VisibleSubtree> whole(Timeline timeline, Frame frame, int most) {
        List<Frame> calls = timeline.children(frame);
        List<VisibleSubtree> children = new ArrayList<>();
        // Each call still to come needs a leaf, which ends the search of a huge tree within a few levels.
        int spare = most - Math.max(1, calls.size());
        for (int i = 0; spare >= 0 && i < calls.size(); i++) {
            Optional<VisibleSubtree> child = whole(timeline, calls.get(i), spare + 1);
            child.ifPresent(children::add);
            spare = child.isPresent() ? spare + 1 - child.get().leaves() : -1;
        }
        return spare < 0 ? Optional.empty() : Optional.of(new VisibleSubtree(frame, children, false));
    }

    int leaves() {
        return Math.max(1, children.stream().mapToInt(VisibleSubtree::leaves).sum());
    }

    int levels() {
        return 1 + children.stream().mapToInt(VisibleSubtree::levels).max().orElse(0);
    }
}
