package hanoi.check;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads ASCII while it lasts. Only the first other byte, perhaps in a closing remark, can show the encoding. */
final class LateDecoder extends Reader {
    private final InputStream bytes;
    private final CharsetDecoder ascii = StandardCharsets.US_ASCII.newDecoder();
    private final ByteBuffer block = ByteBuffer.allocate(1 << 16).limit(0);
    private volatile @Nullable Decoded rest;

    LateDecoder(InputStream bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (rest != null) {
            return rest.reader().read(into, offset, length);
        }
        if (!block.hasRemaining()) {
            int count = bytes.read(block.array());
            if (count < 0) {
                return -1;
            }
            block.position(0).limit(count);
        }
        CharBuffer letters = CharBuffer.wrap(into, offset, length);
        if (ascii.decode(block, letters, false).isError()) {
            rest = Decoded.of(new SequenceInputStream(
                    new ByteArrayInputStream(block.array(), block.position(), block.remaining()), bytes));
        }
        int count = letters.position() - offset;
        return count == 0 && length > 0 ? read(into, offset, length) : count;
    }

    /** As far as it has been read. */
    Charset encoding() {
        return rest == null ? StandardCharsets.UTF_8 : rest.encoding();
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
