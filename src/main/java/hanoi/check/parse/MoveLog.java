package hanoi.check.parse;

import hanoi.check.format.PrintedMove;
import hanoi.model.Colour;
import hanoi.support.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The moves of a text, each with its line. It takes eight bytes a move, so that ten million fit in a small heap. */
public final class MoveLog {
    private static final int MAX_MOVES = 10_000_000;

    private static final int PAGE_SIZE = 4096;

    // In pages, because one growing array would need room for two copies of itself.
    private final List<PrintedMove[]> movePages = new ArrayList<>();
    private final List<int[]> linePages = new ArrayList<>();

    /** Equal moves share one object. */
    private final Map<PrintedMove, PrintedMove> distinct = new HashMap<>();

    private final Headings headings = new Headings();

    private int size;
    private int movesOfDiskZero;
    private int movesOfDiskOne;

    MoveLog() {}

    void add(int line, PrintedMove move) {
        if (size == MAX_MOVES) {
            throw new BadInputException("unread.long", MAX_MOVES);
        }
        if (size % PAGE_SIZE == 0) {
            movePages.add(new PrintedMove[PAGE_SIZE]);
            linePages.add(new int[PAGE_SIZE]);
        }

        movePages.get(size / PAGE_SIZE)[size % PAGE_SIZE] = distinct.computeIfAbsent(move, same -> same);
        linePages.get(size / PAGE_SIZE)[size % PAGE_SIZE] = line;
        movesOfDiskZero += move.disk() == 0 ? 1 : 0;
        movesOfDiskOne += move.disk() == 1 ? 1 : 0;
        size++;
    }

    public Headings headings() {
        return headings;
    }

    public int size() {
        return size;
    }

    public PrintedMove get(int index) {
        return movePages.get(index / PAGE_SIZE)[index % PAGE_SIZE];
    }

    public int line(int index) {
        return linePages.get(index / PAGE_SIZE)[index % PAGE_SIZE];
    }

    /** Whether the text calls the smallest disk 0. That disk moves most, so one stray 0 does not renumber the rest. */
    public boolean countsFromZero() {
        return movesOfDiskZero > 0 && movesOfDiskZero >= movesOfDiskOne;
    }

    /** The size of the disk that a move names, counted from 1 however the text counts. */
    public int sizeOf(PrintedMove move) {
        return countsFromZero() ? move.disk() + 1 : move.disk();
    }

    public boolean namesEveryDisk() {
        return distinct.keySet().stream().allMatch(PrintedMove::namesDisk);
    }

    /** The colours that the moves name, with {@link Colour#PLAIN} for an unknown colour or none. */
    public List<Colour> colours() {
        return distinct.keySet().stream().map(PrintedMove::colour).distinct().toList();
    }
}
