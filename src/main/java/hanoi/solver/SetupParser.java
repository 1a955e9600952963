package hanoi.solver;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.support.BadInputException;
import hanoi.support.NumberParser;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a puzzle as a user typed it. */
public final class SetupParser {
    private SetupParser() {}

    /** Null stands for whatever was left out. A start or a goal implies the number of disks and the shortest solver. */
    public static Setup parse(
            @Nullable String puzzle,
            @Nullable String disks,
            @Nullable String start,
            @Nullable String goal,
            @Nullable String target) {
        PuzzleType type = puzzle == null ? Catalogue.types().get(0) : Catalogue.named(puzzle);
        Setup setup = parse(type, disks, start, goal);
        if (target == null) {
            return setup;
        }
        if (type.targets().isEmpty()) {
            throw new BadInputException("error.target.colours", type.name());
        }
        if (goal != null) {
            throw new BadInputException("error.target.goal");
        }
        Puzzle carried = type.puzzle(
                setup.puzzle().sizes(), Peg.parseTarget(target, type.rules().pegs()));
        return Setup.between(type, setup.puzzle().start(), carried.goal());
    }

    private static Setup parse(PuzzleType type, @Nullable String disks, @Nullable String start, @Nullable String goal) {
        Optional<Position> from = Optional.ofNullable(start).map(text -> PositionParser.parse(text, type));
        Optional<Position> to = Optional.ofNullable(goal).map(text -> PositionParser.parse(text, type));
        Optional<Integer> statedSizes = Optional.ofNullable(disks).map(text -> type.sizesOf(NumberParser.parse(text)));
        Optional<Integer> impliedSizes =
                from.or(() -> to).map(position -> position.trays().size() / type.colours());
        if (impliedSizes.isEmpty()) {
            return Setup.of(type, statedSizes.orElse(type.defaultSizes()));
        }
        Puzzle standard = type.puzzle(impliedSizes.get());
        if (statedSizes.isPresent() && !statedSizes.equals(impliedSizes)) {
            throw new BadInputException("error.position.disks", standard.disks(), statedSizes.get() * type.colours());
        }
        PositionParser.requireSameTrays(from.orElse(standard.start()), to.orElse(standard.goal()));
        return Setup.between(type, from.orElse(standard.start()), to.orElse(standard.goal()));
    }
}
