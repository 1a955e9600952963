package hanoi.check;

import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The bytes of a text. Reading them reports progress, and stops at a size that no list of moves needs. */
final class Source extends FilterInputStream {
    private static final int MAX_MEBIBYTES = 2048;

    private final long size;
    private final ProgressListener progress;
    private long count;

    /** @param size in bytes, or 0 if it is not known */
    Source(InputStream bytes, long size, ProgressListener progress) {
        super(bytes);
        this.size = size;
        this.progress = progress;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = super.read(into, offset, length);
        count += Math.max(0, read);
        if (Math.max(size, count) > (long) MAX_MEBIBYTES << 20) {
            throw new BadInputException("unread.large", MAX_MEBIBYTES);
        }
        progress.report(size == 0 ? 0 : Math.min(1, (double) count / size));
        return read;
    }
}
