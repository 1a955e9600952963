package hanoi.check.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.txt.Icu4jEncodingDetector;
import org.apache.tika.parser.txt.UniversalEncodingDetector;

/**
 * A stream of bytes as characters, without any byte order mark.
 *
 * @param isGuessed whether the encoding rests on letter statistics, which a short text can mislead. Unicode does not.
 */
public record DecodedText(Reader reader, Charset encoding, boolean isGuessed) {
    /** Tika's default, spelt out because the packaged app has no service files in which to look it up. */
    private static final EncodingDetector DETECTOR =
            new CompositeEncodingDetector(List.of(new UniversalEncodingDetector(), new Icu4jEncodingDetector()));

    /** If no encoding is given, Apache Tika detects it from the first bytes. */
    public static DecodedText of(InputStream bytes, Optional<Charset> encoding) throws IOException {
        EncodingDetector detector = encoding.isPresent() ? (input, metadata) -> encoding.get() : DETECTOR;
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
