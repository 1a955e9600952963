package hanoi.solver;

import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.support.BadInputException;
import hanoi.support.NumberParser;
import java.text.Normalizer;
import java.util.List;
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
        return parse(puzzle, disks, start, goal, target, null);
    }

    /** The same, where the target may also be one of {@code pegNames}, such as {@code x,y,z}. */
    static Setup parse(
            @Nullable String puzzle,
            @Nullable String disks,
            @Nullable String start,
            @Nullable String goal,
            @Nullable String target,
            @Nullable String pegNames) {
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
                setup.puzzle().sizes(),
                parseTarget(target, pegNames, type.rules().pegs()));
        return Setup.between(type, setup.puzzle().start(), carried.goal());
    }

    /** A peg's letter, or else one of its names. The letter wins: with the names A, C, B, the target B is the middle peg. */
    private static Peg parseTarget(String target, @Nullable String pegNames, int pegs) {
        String typed = plain(target);
        if (pegNames == null || PegNames.letters(pegs).names().stream().anyMatch(typed::equalsIgnoreCase)) {
            return Peg.parseTarget(target, pegs);
        }
        PegNames names = PegNames.parse(pegNames).forPegs(pegs);
        List<Peg> others = Peg.firstPegs(pegs).subList(1, pegs);
        // Two names may differ only in case, so case counts if a name is matched exactly.
        boolean isExact = names.names().stream().map(SetupParser::plain).anyMatch(typed::equals);
        for (Peg peg : others) {
            String name = plain(names.of(peg));
            if (isExact ? name.equals(typed) : name.equalsIgnoreCase(typed)) {
                return peg;
            }
        }
        throw new BadInputException(
                "error.target.name",
                target,
                others.stream().map(names::of).toList(),
                others.stream().map(Peg::toString).toList());
    }

    /** Turns the full-width letters of a Chinese keyboard into ordinary ones. */
    private static String plain(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).strip();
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
