package hanoi.solver;

import hanoi.model.BadInput;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.TypedNumber;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A puzzle as a user typed it, with null for whatever was left out. */
public record Choice(
        @Nullable String puzzle,
        @Nullable String disks,
        @Nullable String start,
        @Nullable String goal) {
    public Variant variant() {
        return puzzle == null ? Catalogue.variants().get(0) : Catalogue.named(puzzle);
    }

    /** A start or a goal implies the number of disks and the shortest solver. */
    public Setup setup() {
        Variant variant = variant();
        Optional<Position> from = Optional.ofNullable(start).map(text -> TypedPosition.parse(text, variant));
        Optional<Position> to = Optional.ofNullable(goal).map(text -> TypedPosition.parse(text, variant));
        Optional<Integer> counted = Optional.ofNullable(disks).map(text -> variant.sizesOf(TypedNumber.parse(text)));
        Optional<Integer> implied =
                from.or(() -> to).map(position -> position.trays().size() / variant.colours());
        if (implied.isEmpty()) {
            return Setup.of(variant, counted.orElse(variant.usualSizes()));
        }
        Puzzle usual = variant.puzzle(implied.get());
        if (counted.isPresent() && !counted.equals(implied)) {
            throw new BadInput("error.position.disks", usual.disks(), counted.get() * variant.colours());
        }
        TypedPosition.requireSameTrays(from.orElse(usual.start()), to.orElse(usual.goal()));
        return Setup.between(variant, from.orElse(usual.start()), to.orElse(usual.goal()));
    }
}
