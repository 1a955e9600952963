package hanoi.tracer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;

/** Hands over the input a line at a time, as a keyboard does, so that the trace can say when each was read. */
final class TypedInput extends InputStream {
    private final byte[] bytes;
    private int next;
    private int endOfLine;
    private long starvedAt = -1;

    TypedInput(byte[] bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        if (next == bytes.length) {
            if (starvedAt != RunFiles.printed()) {
                starvedAt = RunFiles.printed();
                TraceFile.write("starved", starvedAt);
            }
            return -1;
        }
        if (next == endOfLine) {
            while (bytes[endOfLine] != '\n') {
                endOfLine++;
            }
            TraceFile.write("read", RunFiles.printed(), new String(bytes, next, endOfLine++ - next, UTF_8));
        }
        int count = Math.min(length, endOfLine - next);
        System.arraycopy(bytes, next, buffer, offset, count);
        next += count;
        return count;
    }
}
