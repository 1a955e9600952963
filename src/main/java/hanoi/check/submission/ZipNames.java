package hanoi.check.submission;

import hanoi.check.input.DecodedText;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** Decodes a zip's names. Those that state no encoding were written by one computer, and so share one. */
record ZipNames(Charset encoding, boolean isGuessed) {
    static ZipNames of(List<ZipArchiveEntry> entries, Optional<Charset> given) {
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        for (ZipArchiveEntry entry : entries) {
            if (needsEncoding(entry)) {
                names.writeBytes(entry.getRawName());
                names.write('\n');
            }
        }
        if (names.size() == 0) {
            return new ZipNames(StandardCharsets.UTF_8, false);
        }
        // UTF-16 and UTF-32 may be given for the texts, but no zip has names in them.
        Optional<Charset> forNames = given.filter(charset -> "/".equals(new String(new byte[] {'/'}, charset)));
        try {
            DecodedText text = DecodedText.of(new ByteArrayInputStream(names.toByteArray()), forNames);
            return new ZipNames(text.encoding(), text.isGuessed());
        } catch (IOException e) {
            throw new BadInputException(SubmissionReader.reasonFor(e));
        }
    }

    String nameOf(ZipArchiveEntry entry) {
        String name = needsEncoding(entry) ? new String(entry.getRawName(), encoding) : entry.getName();
        return name.replace('\\', '/');
    }

    Optional<Message> noteOn(ZipArchiveEntry entry) {
        return isGuessed && needsEncoding(entry)
                ? Optional.of(Message.of("note.name.guessed", encoding.name()))
                : Optional.empty();
    }

    /** Whether the name goes beyond ASCII, and the zip does not say that it is Unicode. */
    private static boolean needsEncoding(ZipArchiveEntry entry) {
        if (entry.getNameSource() != ZipArchiveEntry.NameSource.NAME) {
            return false;
        }
        for (byte part : entry.getRawName()) {
            if (part < 0) {
                return true;
            }
        }
        return false;
    }
}
