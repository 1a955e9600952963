package hanoi.check.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;

/**
 * A stream of bytes as characters, without any byte order mark.
 *
 * @param isGuessed whether the encoding rests on letter statistics, which a short text can mislead. Unicode does not.
 */
public record DecodedText(Reader reader, Charset encoding, boolean isGuessed) {
    /** A class of its own, so that Tika's model is loaded only when an encoding has to be detected. */
    private static final class Detection {
        static final EncodingDetector DETECTOR = load();

        private static EncodingDetector load() {
            try {
                return new CompositeEncodingDetector(List.of(new BOMDetector(), new MojibusterEncodingDetector()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** If no encoding is given, Apache Tika detects it from the first bytes. */
    public static DecodedText of(InputStream bytes, Optional<Charset> encoding) throws IOException {
        EncodingDetector detector = encoding.isPresent() ? exactly(encoding.get()) : Detection.DETECTOR;
        try {
            AutoDetectReader reader = new AutoDetectReader(bytes, new Metadata(), detector);
            Charset used = reader.getCharset();
            return new DecodedText(
                    reader, used, encoding.isEmpty() && !used.name().startsWith("UTF"));
        } catch (TikaException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Left to itself, Tika would read Big5 as Big5-HKSCS, which has other letters in some places. */
    private static EncodingDetector exactly(Charset encoding) {
        EncodingResult result = new EncodingResult(encoding, 1) {
            @Override
            public Charset getDecodeAs() {
                return encoding;
            }
        };
        return (bytes, metadata, context) -> List.of(result);
    }
}
