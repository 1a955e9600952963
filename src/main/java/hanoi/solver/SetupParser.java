package hanoi.solver;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.support.BadInputException;
import hanoi.support.NumberParser;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A puzzle as a user typed it, with null for whatever was left out. */
public record SetupParser(
        @Nullable String puzzle,
        @Nullable String disks,
        @Nullable String start,
        @Nullable String goal) {
    public PuzzleType type() {
        return puzzle == null ? Catalogue.types().get(0) : Catalogue.named(puzzle);
    }

    /** A start or a goal implies the number of disks and the shortest solver. */
    public Setup setup() {
        PuzzleType type = type();
        Optional<Position> from = Optional.ofNullable(start).map(text -> PositionParser.parse(text, type));
        Optional<Position> to = Optional.ofNullable(goal).map(text -> PositionParser.parse(text, type));
        Optional<Integer> counted = Optional.ofNullable(disks).map(text -> type.sizesOf(NumberParser.parse(text)));
        Optional<Integer> implied =
                from.or(() -> to).map(position -> position.trays().size() / type.colours());
        if (implied.isEmpty()) {
            return Setup.of(type, counted.orElse(type.defaultSizes()));
        }
        Puzzle usual = type.puzzle(implied.get());
        if (counted.isPresent() && !counted.equals(implied)) {
            throw new BadInputException("error.position.disks", usual.disks(), counted.get() * type.colours());
        }
        PositionParser.requireSameTrays(from.orElse(usual.start()), to.orElse(usual.goal()));
        return Setup.between(type, from.orElse(usual.start()), to.orElse(usual.goal()));
    }
}
