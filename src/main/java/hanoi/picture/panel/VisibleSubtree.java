package hanoi.picture.panel;

import hanoi.timeline.CallSignature;
import hanoi.timeline.Frame;
import hanoi.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The part of the call tree that is drawn: all of it if it is small, and otherwise only the calls near the current one.
 *
 * @param folded whether the call makes further calls that are left out of {@code children}
 */
record VisibleSubtree(Frame frame, List<VisibleSubtree> children, boolean folded) {
    private static final int MAX_LEAVES_WHOLE = 32;
    private static final int MAX_LEAVES_IN_WINDOW = 9;
    private static final int CALLERS_SHOWN = 2;
    private static final int NEIGHBOURS = 1;

    /** The subtree to draw while the calls in {@code stack} are in progress. */
    static VisibleSubtree around(Timeline timeline, Frame root, List<Frame> stack) {
        return whole(timeline, root, MAX_LEAVES_WHOLE)
                .orElseGet(() -> window(timeline, stack.isEmpty() ? List.of(root) : stack));
    }

    /**
     * Picks the largest small subtree that contains the current call, so that the picture stays still while the calls
     * in it run, and adds its nearest callers.
     */
    private static VisibleSubtree window(Timeline timeline, List<Frame> stack) {
        int depth = stack.size() - 1;
        while (depth > 0
                && whole(timeline, stack.get(depth - 1), MAX_LEAVES_IN_WINDOW).isPresent()) {
            depth--;
        }
        Frame inner = stack.get(depth);
        VisibleSubtree subtree =
                whole(timeline, inner, MAX_LEAVES_IN_WINDOW).orElseGet(() -> withDirectCalls(timeline, inner));
        for (int level = depth - 1; level >= Math.max(0, depth - CALLERS_SHOWN); level--) {
            subtree = underCaller(timeline, stack.get(level), subtree);
        }
        return subtree;
    }

    private static VisibleSubtree underCaller(Timeline timeline, Frame frame, VisibleSubtree callee) {
        List<Frame> all = timeline.children(frame);
        int index = all.indexOf(callee.frame);
        List<Frame> near = all.subList(Math.max(0, index - NEIGHBOURS), Math.min(all.size(), index + NEIGHBOURS + 1));
        return new VisibleSubtree(
                frame,
                near.stream()
                        .map(child -> child.equals(callee.frame) ? callee : collapsed(timeline, child))
                        .toList(),
                near.size() < all.size());
    }

    private static VisibleSubtree withDirectCalls(Timeline timeline, Frame frame) {
        List<Frame> all = timeline.children(frame);
        return new VisibleSubtree(
                frame,
                all.stream().limit(5).map(child -> collapsed(timeline, child)).toList(),
                all.size() > 5);
    }

    private static VisibleSubtree collapsed(Timeline timeline, Frame frame) {
        return new VisibleSubtree(frame, List.of(), !timeline.children(frame).isEmpty());
    }

    /** The whole tree under {@code frame}, or nothing if that has more than {@code maxLeaves} leaves. */
    private static Optional<VisibleSubtree> whole(Timeline timeline, Frame frame, int maxLeaves) {
        List<Frame> calls = timeline.children(frame);
        List<VisibleSubtree> children = new ArrayList<>();
        // Reserve one leaf for each call not yet visited, so that a huge tree is rejected within a few levels.
        int spareLeaves = maxLeaves - Math.max(1, calls.size());
        for (int i = 0; spareLeaves >= 0 && i < calls.size(); i++) {
            Optional<VisibleSubtree> child = whole(timeline, calls.get(i), spareLeaves + 1);
            child.ifPresent(children::add);
            spareLeaves = child.isPresent() ? spareLeaves + 1 - child.get().leaves() : -1;
        }
        return spareLeaves < 0 ? Optional.empty() : Optional.of(new VisibleSubtree(frame, children, false));
    }

    /** The names of the functions in this subtree that carry a tower. */
    Stream<String> towerFunctions() {
        Stream<String> own =
                Stream.of(frame.signature()).filter(CallSignature::hasPegs).map(CallSignature::name);
        return Stream.concat(own, children.stream().flatMap(VisibleSubtree::towerFunctions))
                .distinct();
    }

    int leaves() {
        return Math.max(1, children.stream().mapToInt(VisibleSubtree::leaves).sum());
    }

    int levels() {
        return 1 + children.stream().mapToInt(VisibleSubtree::levels).max().orElse(0);
    }
}
