package hanoi.check.input;

import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reports progress as it is read, and refuses more bytes than any list of moves needs. */
public final class LimitedInputStream extends FilterInputStream {
    private static final int MAX_MEBIBYTES = 2048;

    private final long size;
    private final ProgressListener progress;
    private long bytesRead;
    private boolean ended;

    /** The size is in bytes, or 0 if it is not known. */
    public LimitedInputStream(InputStream bytes, long size, ProgressListener progress) {
        super(bytes);
        this.size = size;
        this.progress = progress;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        // A terminal that is read again after Ctrl+D waits for another Ctrl+D.
        int count = ended ? -1 : super.read(into, offset, length);
        ended = count < 0;
        bytesRead += Math.max(0, count);
        if (Math.max(size, bytesRead) > (long) MAX_MEBIBYTES << 20) {
            throw new BadInputException("unread.large", MAX_MEBIBYTES);
        }
        progress.report(size == 0 ? 0 : Math.min(1, (double) bytesRead / size));
        return count;
    }

    /** Going back would count bytes twice. */
    @Override
    public boolean markSupported() {
        return false;
    }
}
