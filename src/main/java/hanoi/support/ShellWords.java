package hanoi.support;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Quotes values for a command line, so that a shell passes them on unchanged and runs nothing in them, and reads them back. */
public final class ShellWords {
    /** Quoted text (group 1, 2 or 3), an escaped quote (4), or anything else but a space or a quote (5). */
    private static final Pattern PIECE = Pattern.compile(
            "\"((?:[^\"]++|\"\")*+)\"|'([^']*+)'|[“”‘’]([^“”‘’\"']*+)[“”‘’\"']|\\\\(')|([^\\h\"'“”‘’])");

    private ShellWords() {}

    /**
     * Splits a line into arguments, undoing {@link #quoted} as any system writes it. A word processor's curly quotes and
     * long dashes are read as the plain ones that were typed.
     */
    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        Matcher piece = PIECE.matcher(line);
        int end = -1;
        StringBuilder word = new StringBuilder();
        while (piece.find()) {
            if (piece.start() != end) {
                requireBlank(line.substring(Math.max(0, end), piece.start()));
                addWord(words, word, end >= 0);
            }
            word.append(
                    piece.group(1) != null
                            ? piece.group(1).replace("\"\"", "\"")
                            : IntStream.rangeClosed(2, 5)
                                    .mapToObj(piece::group)
                                    .filter(Objects::nonNull)
                                    .findFirst()
                                    .orElseThrow());
            end = piece.end();
        }
        requireBlank(line.substring(Math.max(0, end)));
        addWord(words, word, end >= 0);
        return words;
    }

    private static void requireBlank(String between) {
        if (!between.matches("\\h*")) {
            throw new BadInputException("error.quote");
        }
    }

    private static void addWord(List<String> words, StringBuilder word, boolean begun) {
        String text = word.toString()
                .replaceFirst("^-?[–—－][-–—－]?(?=[a-z]{2})", "--")
                .replaceFirst("^[–—－](?=[a-z])", "-")
                .replaceAll("(?<=^|/)[–—](?=/|$)", "-");
        // A backslash alone only continues a long line.
        if (begun && !text.equals("\\")) {
            words.add(text);
        }
        word.setLength(0);
    }

    /** {@code value} as one argument, quoted if necessary. It may be untrusted, such as a student's file name. */
    public static String quoted(String value) {
        if (value.matches("[\\w/.,:-]+")) {
            return value;
        }

        return File.separatorChar == '\\'
                ? '"' + value.replace("\"", "\"\"") + '"'
                : "'" + value.replace("'", "'\\''") + "'";
    }

    /** A space, the option and its value, or nothing if it has no value. */
    public static String option(String name, Optional<String> value) {
        return value.map(text -> " " + name + " " + quoted(text)).orElse("");
    }
}
