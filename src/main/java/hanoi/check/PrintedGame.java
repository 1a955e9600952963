package hanoi.check;

import hanoi.model.Move;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The moves of one attempt as the text gives them, past the first illegal one too.
 *
 * @param entry gives a move by its index from 0, so that millions of them need not be copied
 * @param pegNames what the text calls the pegs, from left to right
 * @param isWhole false if reading stopped at a line that may be a lost move
 */
public record PrintedGame(int size, IntFunction<Entry> entry, List<String> pegNames, boolean isWhole) {
    static final PrintedGame NONE = new PrintedGame(0, List.<Entry>of()::get, List.of(), false);

    /** A move, the size of the disk if it names one, and its line. */
    public record Entry(Move move, OptionalInt disk, int line) {}

    public List<Entry> entries() {
        return IntStream.range(0, size).mapToObj(entry).toList();
    }
}
