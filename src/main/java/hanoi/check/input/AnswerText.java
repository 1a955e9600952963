package hanoi.check.input;

import hanoi.support.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The text of a student's answer, which may have been handed in as plain text or as HTML. */
public final class AnswerText {
    private static final int HEAD_BYTES = 4096;

    private AnswerText() {}

    /**
     * Throws {@link BadInputException} for a word processor's file, and for HTML that is too large.
     *
     * @param fileName empty if the bytes come from no file
     */
    public static DecodedText of(InputStream bytes, String fileName, Optional<Charset> encoding) throws IOException {
        PushbackInputStream allBytes = new PushbackInputStream(bytes, HEAD_BYTES);
        byte[] head = allBytes.readNBytes(HEAD_BYTES);
        WordProcessorFiles.refuse(head, fileName);
        allBytes.unread(head);

        DecodedText text = DecodedText.of(allBytes, encoding);
        PushbackReader reader = new PushbackReader(text.reader(), HtmlText.START_LENGTH);
        String start = read(reader, HtmlText.START_LENGTH);
        reader.unread(start.toCharArray());
        if (!HtmlText.isHtml(start)) {
            return new DecodedText(reader, text.encoding(), text.isGuessed());
        }

        String html = read(reader, HtmlText.MAX_CHARACTERS + 1);
        if (html.length() > HtmlText.MAX_CHARACTERS) {
            throw new BadInputException("unread.html.large", HtmlText.MAX_CHARACTERS);
        }
        Reader shown = new StringReader(HtmlText.of(html));
        // An arrow that was written as an entity owes nothing to a guess at the encoding.
        return text.isGuessed() && html.chars().allMatch(letter -> letter < 0x80)
                ? new DecodedText(shown, StandardCharsets.UTF_8, false)
                : new DecodedText(shown, text.encoding(), text.isGuessed());
    }

    private static String read(Reader reader, int maxLength) throws IOException {
        StringBuilder text = new StringBuilder();
        char[] chunk = new char[HtmlText.START_LENGTH];
        while (text.length() < maxLength) {
            int count = reader.read(chunk, 0, Math.min(chunk.length, maxLength - text.length()));
            if (count < 0) {
                break;
            }
            text.append(chunk, 0, count);
        }
        return text.toString();
    }
}
