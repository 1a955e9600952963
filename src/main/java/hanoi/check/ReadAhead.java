package hanoi.check;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Decodes a long text on another core, some blocks ahead of its reader. */
final class ReadAhead implements AutoCloseable {
    private static final int BLOCK = 1 << 17;

    /** Enough that the reader need not wait while the cores are busy with other things. */
    private static final int DEPTH = 16;

    private final Reader reader;
    private final int room;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(work -> {
        // It may be left waiting on a pipe that its writer never closes.
        Thread thread = new Thread(work, "read-ahead");
        thread.setDaemon(true);
        return thread;
    });
    private final Queue<Future<CharBuffer>> coming = new ArrayDeque<>();
    private boolean ended;

    /** @param room how many places to leave free before each block */
    ReadAhead(Reader reader, int room) {
        this.reader = reader;
        this.room = room;
    }

    /** A new array each time. The last block is the one that does not fill it. */
    CharBuffer next() throws IOException {
        CharBuffer block = coming.isEmpty() ? read() : await(coming.remove());
        while (block.limit() == block.capacity() && coming.size() < DEPTH) {
            coming.add(worker.submit(this::read));
        }
        return block;
    }

    private CharBuffer read() throws IOException {
        char[] letters = new char[room + BLOCK];
        int end = room;
        while (!ended && end < letters.length) {
            int count = reader.read(letters, end, letters.length - end);
            ended = count < 0;
            end += Math.max(0, count);
        }
        return CharBuffer.wrap(letters, room, end - room);
    }

    private static CharBuffer await(Future<CharBuffer> block) throws IOException {
        try {
            return block.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        worker.shutdownNow();
    }
}
