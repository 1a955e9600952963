package hanoi.mode;

import hanoi.model.Peg;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What the teacher has chosen, which every mode reads when it is entered: a puzzle, and the notation to write it in.
 *
 * @param ownNotation the teacher's own
 * @param overrides the settings that a slide puts in the place of the teacher's own, for as long as it is shown
 */
public record PuzzleChoice(Setup setup, Notation ownNotation, Map<Notation.Setting, String> overrides) {
    /** The notation in use. It may name three pegs in a puzzle that has four. */
    public Notation notation() {
        return overrides.isEmpty() ? ownNotation : ownNotation.with(overrides);
    }

    /** The puzzle and settings of {@code bookmark}. Unless it names a target, the tower goes to the notation's. */
    static PuzzleChoice of(Bookmark bookmark, Notation own) {
        Setup setup = bookmark.setup();
        Optional<Peg> target = own.with(bookmark.notation()).target();
        return new PuzzleChoice(setup.isDefault() ? setup.withTarget(target) : setup, own, bookmark.notation());
    }

    PuzzleChoice with(Setup other) {
        return new PuzzleChoice(other, ownNotation, overrides);
    }

    /** Makes the settings in which {@code wanted} differs the teacher's own. A slide's other settings stay the slide's. */
    PuzzleChoice with(Notation wanted) {
        Map<Notation.Setting, String> changes = wanted.changesFrom(notation());
        Map<Notation.Setting, String> kept = new HashMap<>(overrides);
        kept.keySet().removeAll(changes.keySet());
        return withNotation(ownNotation.with(changes), kept);
    }

    PuzzleChoice withoutOverrides() {
        return withNotation(ownNotation, Map.of());
    }

    private PuzzleChoice withNotation(Notation own, Map<Notation.Setting, String> newOverrides) {
        Optional<Peg> target = own.with(newOverrides).target();
        return new PuzzleChoice(
                target.equals(notation().target()) ? setup : setup.withTarget(target), own, newOverrides);
    }
}
