package hanoi.solver;

import hanoi.model.Colour;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.support.BadInputException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a position written peg by peg and from the bottom up, as in {@code 3 2/1/-} or {@code 2b 2y/1b/1y}. */
public final class PositionParser {
    private static final Pattern TRAY = Pattern.compile("(\\d{1,9})([a-z]?)");

    private PositionParser() {}

    /**
     * Parses a position that a puzzle of this {@code type} can have. For any other text it throws a
     * {@link BadInputException} that names the fault, such as a missing disk.
     */
    public static Position parse(String text, PuzzleType type) {
        Position example = type.puzzle(type.defaultSizes()).start();
        String[] pegs = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .split("/", -1);
        if (pegs.length != type.rules().pegs()) {
            throw new BadInputException(
                    "error.position.pegs", text, type.rules().pegs(), example);
        }
        List<Colour> colours =
                example.trays().stream().map(Tray::colour).distinct().toList();
        Position position = new Position(Arrays.stream(pegs)
                .map(peg -> tower(peg.strip(), colours, type, example))
                .toList());
        int sizes = position.trays().stream()
                .mapToInt(Tray::size)
                .max()
                .orElseThrow(() -> new BadInputException("error.position.empty", example));
        if (sizes > type.maxSizes()) {
            throw new BadInputException("error.position.large", sizes, type.name(), type.maxSizes());
        }
        Set<Tray> seen = new HashSet<>();
        for (Tray tray : position.trays()) {
            if (!seen.add(tray)) {
                throw new BadInputException("error.position.twice", tray);
            }
        }
        missing(type.puzzle(sizes).start(), position).ifPresent(tray -> {
            throw new BadInputException("error.position.missing", tray, sizes);
        });
        return position;
    }

    /** Throws {@link BadInputException} unless the goal has exactly the same trays as the start. */
    public static void requireSameTrays(Position start, Position goal) {
        missing(start, goal).ifPresent(tray -> {
            throw new BadInputException("error.position.lost", tray);
        });
        missing(goal, start).ifPresent(tray -> {
            throw new BadInputException("error.position.extra", tray);
        });
    }

    private static Optional<Tray> missing(Position whole, Position part) {
        Set<Tray> present = Set.copyOf(part.trays());
        return whole.trays().stream().filter(tray -> !present.contains(tray)).findFirst();
    }

    private static Tower tower(String text, List<Colour> colours, PuzzleType type, Position example) {
        Tower tower = Tower.EMPTY;
        for (String word : text.isEmpty() || text.equals("-") ? new String[0] : text.split("[\\s,]+")) {
            Matcher parts = TRAY.matcher(word);
            Colour colour = colours.stream()
                    .filter(candidate -> parts.matches()
                            && Integer.parseInt(parts.group(1)) > 0
                            && candidate.letter().equals(parts.group(2)))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("error.position.disk", word, type.name(), example));
            Tray tray = new Tray(Integer.parseInt(parts.group(1)), colour);
            if (!tower.isEmpty() && !tray.fitsOn(tower.top())) {
                throw new BadInputException("error.position.order", tray, tower.top());
            }
            tower = tower.push(tray);
        }
        return tower;
    }
}
