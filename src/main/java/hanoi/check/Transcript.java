package hanoi.check;

import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.support.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The moves that a text asks for, legal or not, at six bytes each. */
final class Transcript {
    /** The disk of a move that names none. */
    static final int UNNAMED = -1;

    private static final int MAX_MOVES = 10_000_000;
    private static final int LARGEST_DISK = 1000;
    private static final int PAGE = 1 << 12;
    private static final Colour[] COLOURS = Colour.values();

    /** Every move, in the order of {@link #kind}. */
    static final List<Move> KINDS = IntStream.range(0, PegOrder.PEGS * PegOrder.PEGS)
            .mapToObj(kind -> new Move(new Peg(kind / PegOrder.PEGS), new Peg(kind % PegOrder.PEGS)))
            .toList();

    /** Pages, because a growing array would need room for two copies of itself. */
    private final int[][] lines = new int[MAX_MOVES / PAGE + 1][];

    private final char[][] moves = new char[lines.length][];
    private final int[] timesColoured = new int[COLOURS.length];
    private final int[] timesNamed = new int[LARGEST_DISK + 1];
    private int size;

    @SuppressWarnings("EnumOrdinal") // It is only ever turned back into the colour.
    void add(int line, Sense.Step step) {
        if (size == MAX_MOVES) {
            throw new BadInputException("unread.long", MAX_MOVES);
        }
        if (size % PAGE == 0) {
            lines[size / PAGE] = new int[PAGE];
            moves[size / PAGE] = new char[PAGE];
        }
        int named = Math.min(step.disk(), LARGEST_DISK);
        if (named != UNNAMED) {
            timesNamed[named]++;
        }
        int colour = step.colour().ordinal();
        timesColoured[colour]++;
        lines[size / PAGE][size % PAGE] = line;
        moves[size / PAGE][size % PAGE] =
                (char) ((named + 1) << 6 | colour << 4 | (step.from() * PegOrder.PEGS + step.to()));
        size++;
    }

    int size() {
        return size;
    }

    /** Moves are indexed from 0. */
    int line(int index) {
        return lines[index / PAGE][index % PAGE];
    }

    Move move(int index) {
        return KINDS.get(kind(index));
    }

    /** Where the move stands among the {@link #KINDS}. */
    int kind(int index) {
        return packed(index) & 0b1111;
    }

    /** The size of the disk named, counted from 1 however the text counts, or {@link #UNNAMED}. */
    int disk(int index) {
        int named = (packed(index) >> 6) - 1;
        return named != UNNAMED && countsFromZero() ? named + 1 : named;
    }

    Colour colour(int index) {
        return COLOURS[packed(index) >> 4 & 3];
    }

    /** Those that the moves name, with {@link Colour#PLAIN} for any other or none. */
    List<Colour> colours() {
        return IntStream.range(0, COLOURS.length)
                .filter(i -> timesColoured[i] > 0)
                .mapToObj(i -> COLOURS[i])
                .toList();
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
        return moves[index / PAGE][index % PAGE];
    }
}
