package hanoi.picture.board;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Trays that are animated as one pile from the top of one peg to the top of another. It shows a single move, or a whole
 * call that is stepped over.
 *
 * @param lifted the trays from the bottom up, as they leave
 * @param landed the same trays as they arrive, perhaps in another order
 * @param resting the position without these trays
 */
public record CarriedPile(Move move, List<Tray> lifted, List<Tray> landed, Position resting) {
    /** The pile whose move turns {@code before} into {@code after}, if a single pile does. */
    public static Optional<CarriedPile> between(Position before, Position after) {
        List<Peg> changed = before.pegs().stream()
                .filter(peg -> !before.tower(peg).equals(after.tower(peg)))
                .toList();
        if (changed.size() != 2) {
            return Optional.empty();
        }
        Move move = new Move(changed.get(0), changed.get(1));
        return along(move, before, after).or(() -> along(move.reversed(), before, after));
    }

    private static Optional<CarriedPile> along(Move move, Position before, Position after) {
        List<Tray> lifted = above(after.tower(move.from()), before.tower(move.from()));
        List<Tray> landed = above(before.tower(move.to()), after.tower(move.to()));
        if (lifted.isEmpty() || landed.isEmpty()) {
            return Optional.empty();
        }
        List<Tower> left = new ArrayList<>(before.towers());
        left.set(move.from().index(), after.tower(move.from()));
        return Optional.of(new CarriedPile(move, lifted, landed, new Position(left)));
    }

    /** The trays that {@code tower} has on top of {@code base}, or none if {@code base} is not its lower part. */
    private static List<Tray> above(Tower base, Tower tower) {
        List<Tray> trays = tower.trays();
        boolean startsWithBase = tower.height() > base.height()
                && trays.subList(0, base.height()).equals(base.trays());
        return startsWithBase ? trays.subList(base.height(), trays.size()) : List.of();
    }
}
