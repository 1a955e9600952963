package hanoi.picture.board;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Trays that go from the top of one peg to the top of another as one piece: a single move, or a call taken whole. */
public record CarriedPile(Move move, List<Tray> lifted, List<Tray> landed, Position left) {
    /** The piece that turns {@code before} into {@code after}, if one piece does. */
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

    /** What {@code whole} has on top of {@code base}; nothing if it does not stand on that. */
    private static List<Tray> above(Tower base, Tower whole) {
        List<Tray> trays = whole.trays();
        boolean stands = whole.height() > base.height()
                && trays.subList(0, base.height()).equals(base.trays());
        return stands ? trays.subList(base.height(), trays.size()) : List.of();
    }
}
