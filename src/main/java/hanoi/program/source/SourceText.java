package hanoi.program.source;

import hanoi.check.input.DecodedText;
import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionReader;
import hanoi.program.trace.SourceFile;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the text of a source file. */
public final class SourceText {
    public static final int MAX_KIBIBYTES = 256;

    private static final String ONE_LINE_STRINGS = "\"(?:[^\"\\\\\n]|\\\\.)*+\"?|'(?:[^'\\\\\n]|\\\\.)*+'?";
    private static final Pattern JAVA_WORDING =
            Pattern.compile("(?s)//[^\n]*|/\\*.*?(?:\\*/|\\z)|\"\"\".*?\"\"\"|" + ONE_LINE_STRINGS);
    private static final Pattern PYTHON_WORDING =
            Pattern.compile("(?s)#[^\n]*|\"\"\".*?\"\"\"|'''.*?'''|" + ONE_LINE_STRINGS);

    private SourceText() {}

    /** The language of a file with this name, if it is one that can be run. */
    public static Optional<CodeLanguage> languageOf(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.endsWith(".py")) {
            return Optional.of(CodeLanguage.PYTHON);
        }
        return lower.endsWith(".java") ? Optional.of(CodeLanguage.JAVA) : Optional.empty();
    }

    /** Throws {@link BadInputException} if the file cannot be read, is too large or is no text. */
    public static SourceFile read(Submission file, SubmissionReader reader, Optional<Charset> encoding) {
        String name = file.fileName();
        try (SubmissionReader.Content content = reader.read(file)) {
            byte[] bytes = content.bytes().readNBytes((MAX_KIBIBYTES << 10) + 1);
            if (bytes.length > MAX_KIBIBYTES << 10) {
                throw new BadInputException("unread.source.large", MAX_KIBIBYTES);
            }
            StringWriter text = new StringWriter();
            DecodedText.of(new ByteArrayInputStream(bytes), encoding).reader().transferTo(text);
            if (text.toString().indexOf('\0') >= 0) {
                throw new BadInputException("unread.source.binary");
            }
            return new SourceFile(name, withLineFeeds(text.toString()));
        } catch (IOException e) {
            throw new BadInputException(SubmissionReader.reasonFor(e));
        }
    }

    static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The text without its comments and with its strings emptied, so that their words are not taken for code. */
    static String codeOf(String text, CodeLanguage language) {
        return (language == CodeLanguage.JAVA ? JAVA_WORDING : PYTHON_WORDING)
                .matcher(text)
                .replaceAll(found -> "\"'".indexOf(text.charAt(found.start())) >= 0 ? "\"\"" : " ");
    }
}
