package hanoi.check;

import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.MoveTemplate;
import java.nio.charset.Charset;
import java.util.Optional;

/**
 * What students were asked to do, and any help in reading their output.
 *
 * @param type the puzzle; if empty, the one that the text's {@code # hanoi} line names, or else the default
 * @param setup the disks, start and goal; if empty, from that line, or else inferred from the moves
 * @param target the peg that the tower must go to, where there is no {@code setup} to say so
 * @param anyTarget whether a tower carried from any peg to any other passes
 * @param pegs what the text calls the pegs, from left to right
 * @param template the form of a move's line, as for {@code solve --template}
 * @param encoding of a file's bytes; if empty, it is detected
 */
public record Assignment(
        Optional<PuzzleType> type,
        Optional<Setup> setup,
        Optional<Peg> target,
        boolean anyTarget,
        Optional<PegNames> pegs,
        Optional<MoveTemplate> template,
        Optional<Charset> encoding) {
    /** Leaves everything to be inferred from the text. */
    public static final Assignment OPEN = new Assignment(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            false,
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    /** Throws {@link BadInputException} if the template does not name both pegs. */
    public Assignment {
        if (template.filter(
                        line -> !line.text().contains("{from}") || !line.text().contains("{to}"))
                .isPresent()) {
            throw new BadInputException("error.check.template");
        }
    }

    public Assignment withPuzzle(Optional<PuzzleType> newType, Optional<Setup> newSetup) {
        return new Assignment(newType, newSetup, target, anyTarget, pegs, template, encoding);
    }

    public Assignment withTarget(Optional<Peg> newTarget) {
        return new Assignment(type, setup, newTarget, false, pegs, template, encoding);
    }

    public Assignment withAnyTarget() {
        return new Assignment(
                type,
                setup.map(set -> set.withTarget(Optional.empty())),
                Optional.empty(),
                true,
                pegs,
                template,
                encoding);
    }

    /** The same task for whatever number of disks the moves imply. A start or goal of its own has only one size. */
    public Assignment withAnySize() {
        return setup.filter(Setup::isStandard)
                .map(set -> new Assignment(
                        Optional.of(set.type()), Optional.empty(), set.target(), anyTarget, pegs, template, encoding))
                .orElse(this);
    }

    public Assignment withWording(Optional<PegNames> newPegs, Optional<MoveTemplate> newTemplate) {
        return new Assignment(type, setup, target, anyTarget, newPegs, newTemplate, encoding);
    }

    Assignment withEncoding(Charset newEncoding) {
        return new Assignment(type, setup, target, anyTarget, pegs, template, Optional.of(newEncoding));
    }

    public int pegCount() {
        return typeOrDefault().rules().pegs();
    }

    /** The given {@link #pegs}, fitted to the puzzle, which may have been chosen after them. */
    public Optional<PegNames> pegNames() {
        return pegs.map(names -> names.forPegs(pegCount()));
    }

    public PuzzleType typeOrDefault() {
        return setup.map(Setup::type).or(() -> type).orElse(Catalogue.types().get(0));
    }

    /** The setup that was asked for, or else the standard one with as near this many sizes as the puzzle allows. */
    public Setup setupFor(int sizes) {
        PuzzleType puzzle = typeOrDefault();
        return setup.orElseGet(() -> Setup.of(puzzle, Math.max(1, Math.min(sizes, puzzle.maxSizes())))
                .withTarget(target));
    }
}
