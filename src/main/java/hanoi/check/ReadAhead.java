package hanoi.check;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Decodes, cuts and folds the rest of a long text on another core, one batch ahead of its reader. */
final class ReadAhead implements AutoCloseable {
    private static final int BATCH_LINES = 10_000;
    private static final int BATCH_LETTERS = 200_000;

    private final Callable<List<Folded>> batch;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(work -> {
        // It may be left waiting on a pipe that its writer never closes.
        Thread thread = new Thread(work, "read-ahead");
        thread.setDaemon(true);
        return thread;
    });
    private Future<List<Folded>> coming;

    ReadAhead(Lines lines, Function<Lines.Piece, Folded> fold) {
        batch = () -> lines.next(BATCH_LINES, BATCH_LETTERS).stream().map(fold).toList();
        coming = worker.submit(batch);
    }

    /** Empty at the end of the text. */
    List<Folded> next() throws IOException {
        try {
            List<Folded> ready = coming.get();
            coming = worker.submit(batch);
            return ready;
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
