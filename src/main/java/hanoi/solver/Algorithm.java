package hanoi.solver;

import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.solver.listing.Listing;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.timeline.Call;
import hanoi.timeline.Timeline;
import hanoi.timeline.seek.CallTimeline;
import java.util.function.IntFunction;

/**
 * A solver that has source code to show. It works only from its puzzle's standard start, to the standard goal or to a
 * whole tower on another peg.
 *
 * @param idea the algorithm in one sentence
 */
public record Algorithm(String name, Message idea, Versions versions) implements Solver {
    /**
     * The algorithm as it is written for one target peg and one base case.
     *
     * @param root gives the outermost call for a number of sizes
     */
    public record Version(IntFunction<Call> root, Listing listing, MoveCount count) {}

    /** Chooses the version. An algorithm that has no choice of target or of base case ignores that argument. */
    public interface Versions {
        Version of(Peg target, int base);
    }

    /** An algorithm that is always written the same way. */
    Algorithm(String name, Message idea, IntFunction<Call> root, Listing listing, MoveCount count) {
        this(name, idea, (target, base) -> new Version(root, listing, count));
    }

    public Version version(Puzzle puzzle, Notation notation) {
        Peg target = puzzle.goal().pegs().stream()
                .filter(peg -> !puzzle.goal().tower(peg).isEmpty())
                .findFirst()
                .orElseThrow();
        return versions.of(target, notation.base());
    }

    @Override
    public Timeline solve(Puzzle puzzle) {
        return solve(puzzle, Notation.DEFAULT);
    }

    Timeline solve(Puzzle puzzle, Notation notation) {
        return new CallTimeline(puzzle.start(), version(puzzle, notation).root().apply(puzzle.sizes()));
    }
}
