package hanoi.check;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Bytes as text, in the encoding that their beginning suggests, and without a byte order mark. */
record Decoded(Reader reader, Supplier<Charset> found, boolean isBinary) {
    private static final int HEAD = 1 << 16;
    private static final int MAX_TRIED = 4096;
    private static final String MARK = "\uFEFF";
    private static final List<String> LEGACY = List.of(
            "windows-1252",
            "GB18030",
            "Big5",
            "windows-31j",
            "EUC-KR",
            "EUC-JP",
            "windows-1251",
            "IBM866",
            "KOI8-R",
            "IBM850");

    static Decoded of(InputStream bytes) throws IOException {
        byte[] head = bytes.readNBytes(HEAD);
        Charset encoding = encodingOf(head);
        String text = new String(head, encoding);
        int skipped = text.startsWith(MARK) ? MARK.getBytes(encoding).length : 0;
        InputStream again = new ByteArrayInputStream(head, skipped, head.length - skipped);
        // A terminal would wait for a second end of input if it were asked again.
        InputStream whole =
                head.length < HEAD ? again : new SequenceInputStream(again, new BufferedInputStream(bytes, HEAD));
        long controls = text.chars()
                .filter(letter -> letter < ' ' && "\t\n\r\f\b\032\033".indexOf(letter) < 0)
                .count();
        boolean isBinary = controls * 20 > text.length();
        if (head.length == HEAD
                && encoding.equals(UTF_8)
                && skipped == 0
                && text.chars().allMatch(letter -> letter < 0x80)) {
            LateDecoder reader = new LateDecoder(whole);
            return new Decoded(reader, reader::encoding, isBinary);
        }
        return new Decoded(new InputStreamReader(whole, encoding), () -> encoding, isBinary);
    }

    Charset encoding() {
        return found.get();
    }

    private static Charset encodingOf(byte[] head) {
        UniversalDetector detector = new UniversalDetector();
        Optional<Charset> marked = charset(UniversalDetector.detectCharsetFromBOM(head));
        if (marked.isPresent()) {
            return marked.get();
        }
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }
        // The upper half of every ASCII character is zero.
        if (Math.abs(zeros[0] - zeros[1]) * 10 > head.length) {
            return zeros[0] > zeros[1] ? UTF_16BE : UTF_16LE;
        }
        if (fits(head, UTF_8)) {
            return UTF_8;
        }
        detector.handleData(head);
        detector.dataEnd();
        // A few words said over and over mislead the detector's statistics, so known words outrank its guess.
        return Stream.concat(
                        charset(detector.getDetectedCharset()).stream(),
                        LEGACY.stream().flatMap(name -> charset(name).stream()))
                .filter(candidate -> fits(head, candidate))
                .map(candidate -> Map.entry(candidate, knownWords(head, candidate)))
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .filter(best -> best.getValue() >= knownWords(head, UTF_8))
                .map(Map.Entry::getKey)
                .orElse(UTF_8);
    }

    private static Optional<Charset> charset(@Nullable String name) {
        return Optional.ofNullable(name).filter(Charset::isSupported).map(Charset::forName);
    }

    private static boolean fits(byte[] head, Charset encoding) {
        return !encoding.newDecoder()
                .decode(ByteBuffer.wrap(head), CharBuffer.allocate(head.length), false)
                .isError();
    }

    /** How many letters of the text belong to known words that are not ASCII. */
    private static int knownWords(byte[] head, Charset encoding) {
        String text = Plain.of(new String(head, 0, Math.min(head.length, MAX_TRIED), encoding));
        return Tokeniser.plain().line(new Piece(1, text, false)).tokens().stream()
                .filter(token ->
                        Cue.isKnown(token.key()) && token.text().chars().anyMatch(letter -> letter > 0x7F))
                .mapToInt(token -> token.text().length())
                .sum();
    }
}
