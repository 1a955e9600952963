package hanoi.check.input;

import hanoi.support.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Recognises a word processor's file, whose markup would otherwise be judged as if a program had printed it. */
public final class WordProcessorFiles {
    private static final String ZIP_START = "PK\3\4";

    /** Formats that are known by their first bytes. */
    private record Signed(String ending, Pattern start) {}

    /** Formats that are zips, known by an entry that each such file has. */
    private record Zipped(String ending, String entry) {}

    private static final List<Signed> SIGNED = List.of(
            new Signed(".rtf", Pattern.compile("(\\xEF\\xBB\\xBF)?\\s*\\{\\\\rtf")),
            new Signed(".pdf", Pattern.compile("\\s*%PDF-")),
            new Signed(".doc", Pattern.compile("\\xD0\\xCF\\x11\\xE0")),
            new Signed(".odt", Pattern.compile("(?s)PK.{28}mimetypeapplication/vnd\\.oasis\\.opendocument\\.text")));

    private static final List<Zipped> ZIPPED = List.of(
            new Zipped(".docx", "word/document.xml"),
            new Zipped(".odt", "META-INF/manifest.xml"),
            new Zipped(".pages", "Index/Document.iwa"));

    private WordProcessorFiles() {}

    /** Throws {@link BadInputException} if a document begins with {@code head}. Plain text passes, whatever its name. */
    static void refuse(byte[] head, String fileName) {
        // This encoding makes one character of each byte.
        String bytes = new String(head, StandardCharsets.ISO_8859_1);
        for (Signed format : SIGNED) {
            refuseIf(format.start().matcher(bytes).lookingAt(), format.ending());
        }
        if (bytes.startsWith(ZIP_START)) {
            String name = fileName.toLowerCase(Locale.ROOT);
            for (Zipped format : ZIPPED) {
                refuseIf(bytes.contains(format.entry()) || name.endsWith(format.ending()), format.ending());
            }
        }
    }

    /** Throws {@link BadInputException} if a zip with these entries is one document, and not a class's work. */
    public static void refuseZipOf(List<String> entries) {
        for (Zipped format : ZIPPED) {
            refuseIf(entries.contains(format.entry()), format.ending());
        }
    }

    private static void refuseIf(boolean isDocument, String ending) {
        if (isDocument) {
            throw new BadInputException("unread.document", ending);
        }
    }
}
