package hanoi.program.fault;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lines a call's steps up with those that its job needs, by the fewest edits. */
final class Alignment {
    // Among equally few edits, a move is out of place rather than a call, and like is paired with like.
    private static final int MOVE_EDIT = 9;
    private static final int EDIT = 10;
    private static final int UNLIKE_EDIT = 12;

    /** A needed step and the act that stands for it. One of the two may be lacking. */
    record Pair(Optional<Job> needed, Optional<Act> act) {
        boolean isRight() {
            return needed.isPresent() && act.isPresent() && act.get().does(needed.get());
        }
    }

    private final List<Job> needed;
    private final List<Act> acts;
    private final boolean hasReturned;
    private final boolean seesMoves;

    /** The least cost of lining up what is left from each needed step and each act. */
    private final int[][] costs;

    /**
     * @param hasReturned if false, the steps that the call never got to are not missing
     * @param seesMoves if false, no move is missing
     */
    Alignment(List<Job> needed, List<Act> acts, boolean hasReturned, boolean seesMoves) {
        this.needed = needed;
        this.acts = acts;
        this.hasReturned = hasReturned;
        this.seesMoves = seesMoves;
        costs = new int[needed.size() + 1][acts.size() + 1];
        for (int job = needed.size(); job >= 0; job--) {
            for (int act = acts.size(); act >= 0; act--) {
                int least = Math.min(paired(job, act), Math.min(missing(job, act), extra(job, act)));
                costs[job][act] = least == Integer.MAX_VALUE ? 0 : least;
            }
        }
    }

    List<Pair> pairs() {
        List<Pair> pairs = new ArrayList<>();
        int job = 0;
        int act = 0;
        while (job < needed.size() || act < acts.size()) {
            if (costs[job][act] == paired(job, act)) {
                pairs.add(new Pair(Optional.of(needed.get(job++)), Optional.of(acts.get(act++))));
            } else if (costs[job][act] == missing(job, act)) {
                if (!isExcused(job, act)) {
                    pairs.add(new Pair(Optional.of(needed.get(job)), Optional.empty()));
                }
                job++;
            } else {
                pairs.add(new Pair(Optional.empty(), Optional.of(acts.get(act++))));
            }
        }
        return pairs;
    }

    private int paired(int job, int act) {
        if (job == needed.size() || act == acts.size()) {
            return Integer.MAX_VALUE;
        }
        boolean isAlike = needed.get(job).isCall() == acts.get(act).isCall();
        int edit = isAlike ? EDIT : UNLIKE_EDIT;
        return (acts.get(act).does(needed.get(job)) ? 0 : edit) + costs[job + 1][act + 1];
    }

    private int missing(int job, int act) {
        if (job == needed.size()) {
            return Integer.MAX_VALUE;
        }
        int edit = needed.get(job).isCall() ? EDIT : MOVE_EDIT;
        return (isExcused(job, act) ? 0 : edit) + costs[job + 1][act];
    }

    private int extra(int job, int act) {
        if (act == acts.size()) {
            return Integer.MAX_VALUE;
        }
        return (acts.get(act).isCall() ? EDIT : MOVE_EDIT) + costs[job][act + 1];
    }

    private boolean isExcused(int job, int act) {
        return (!hasReturned && act == acts.size())
                || (!seesMoves && !needed.get(job).isCall());
    }
}
