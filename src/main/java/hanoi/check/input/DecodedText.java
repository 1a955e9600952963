package hanoi.check.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.detect.DefaultEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;

/**
 * A stream of bytes as characters, without any byte order mark.
 *
 * @param isGuessed whether the encoding rests on letter statistics, which a short text can mislead. Unicode does not.
 */
public record DecodedText(Reader reader, Charset encoding, boolean isGuessed) {
    /** @param encoding if empty, Apache Tika detects it from the first bytes */
    public static DecodedText of(InputStream bytes, Optional<Charset> encoding) throws IOException {
        EncodingDetector detector =
                encoding.isPresent() ? (input, metadata) -> encoding.get() : new DefaultEncodingDetector();
        try {
            AutoDetectReader reader = new AutoDetectReader(bytes, new Metadata(), detector);
            Charset used = reader.getCharset();
            return new DecodedText(
                    reader, used, encoding.isEmpty() && !used.name().startsWith("UTF"));
        } catch (TikaException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
