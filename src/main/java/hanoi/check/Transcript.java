package hanoi.check;

import hanoi.model.BadInput;
import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.Peg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The moves that a text asks for, legal or not, at six bytes each. */
final class Transcript {
    /** The disk of a move that names none. */
    static final int UNNAMED = -1;

    private static final int MOST_MOVES = 10_000_000;
    private static final int LARGEST_DISK = 1000;
    private static final int PAGE = 1 << 12;
    private static final List<Colour> COLOURS = List.of(Colour.values());

    /** Every move, by two bits for each of its pegs. */
    private static final List<Move> MOVES = IntStream.range(0, 16)
            .mapToObj(bits -> new Move(new Peg(bits >> 2), new Peg(bits & 3)))
            .toList();

    /** Pages, because a growing array would need room for two copies of itself. */
    private final List<int[]> lines = new ArrayList<>();

    private final List<char[]> moves = new ArrayList<>();
    private final Set<Colour> colours = EnumSet.noneOf(Colour.class);
    private final int[] timesNamed = new int[LARGEST_DISK + 1];
    private int size;

    /** @param disk as the text numbers it, or {@link #UNNAMED} */
    void add(int line, int from, int to, int disk, Colour colour) {
        if (size == MOST_MOVES) {
            throw new BadInput("unread.long", MOST_MOVES);
        }
        if (size % PAGE == 0) {
            lines.add(new int[PAGE]);
            moves.add(new char[PAGE]);
        }
        int named = Math.min(disk, LARGEST_DISK);
        if (named != UNNAMED) {
            timesNamed[named]++;
        }
        colours.add(colour);
        lines.get(size / PAGE)[size % PAGE] = line;
        moves.get(size / PAGE)[size % PAGE] = (char) ((named + 1) << 6 | COLOURS.indexOf(colour) << 4 | from << 2 | to);
        size++;
    }

    int size() {
        return size;
    }

    /** Moves are indexed from 0. */
    int line(int index) {
        return lines.get(index / PAGE)[index % PAGE];
    }

    Move move(int index) {
        return MOVES.get(packed(index) & 0b1111);
    }

    /** The size of the disk named, counted from 1 however the text counts, or {@link #UNNAMED}. */
    int disk(int index) {
        int named = (packed(index) >> 6) - 1;
        return named != UNNAMED && countsFromZero() ? named + 1 : named;
    }

    Colour colour(int index) {
        return COLOURS.get(packed(index) >> 4 & 3);
    }

    /** Those that the moves name, with {@link Colour#PLAIN} for any other or none. */
    Set<Colour> colours() {
        return colours;
    }

    /** The smallest disk moves most, so one stray 0 does not renumber the rest. */
    boolean countsFromZero() {
        return timesNamed[0] > 0 && timesNamed[0] >= timesNamed[1];
    }

    boolean namesEveryDisk() {
        return Arrays.stream(timesNamed).sum() == size;
    }

    /** The largest size named, or 0. */
    int largest() {
        return IntStream.rangeClosed(0, LARGEST_DISK)
                .filter(disk -> timesNamed[disk] > 0)
                .map(disk -> countsFromZero() ? disk + 1 : disk)
                .max()
                .orElse(0);
    }

    private int packed(int index) {
        return moves.get(index / PAGE)[index % PAGE];
    }
}
