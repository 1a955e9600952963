package hanoi.lesson;

import hanoi.support.BadInputException;
import hanoi.support.FileFailures;
import hanoi.support.Message;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text of a lesson: one that is built in, or a file. */
public final class LessonFiles {
    public static final String ENDING = ".hanoi.md";
    public static final List<String> BUILT_IN = List.of("recursion", "colours");
    static final int MAX_BYTES = 1 << 20;

    private LessonFiles() {}

    /** The built-in lesson that {@code name} stands for, in any letter case and with either spelling of "colours". */
    public static Optional<String> builtInNamed(String name) {
        return Optional.of(name.toLowerCase(Locale.ROOT).replace("color", "colour"))
                .filter(BUILT_IN::contains);
    }

    /** Reads what was typed after {@code --lesson}. A built-in lesson comes in the language with that code. */
    public static String read(String name, String languageCode) {
        Optional<String> builtIn = builtInNamed(name);
        if (builtIn.isEmpty()) {
            // File accepts any name, whereas Path.of throws for an invalid one.
            if (!new File(name).isFile()) {
                throw new BadInputException("error.lesson.missing", name, BUILT_IN);
            }
            return read(Path.of(name));
        }
        String resource = languageCode + "/" + builtIn.get() + ENDING;
        try (InputStream in = Objects.requireNonNull(LessonFiles.class.getResourceAsStream(resource), resource)) {
            return decode(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The folder in which the pictures of the lesson typed after {@code --lesson} lie. A built-in lesson has none. */
    public static Optional<Path> folderOf(String name) {
        return builtInNamed(name).isPresent()
                ? Optional.empty()
                : Optional.ofNullable(Path.of(name).toAbsolutePath().getParent());
    }

    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return decode(in);
        } catch (IOException e) {
            throw new BadInputException("error.lesson.read", file, FileFailures.reason(e));
        }
    }

    private static String decode(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new BadInputException("error.lesson.large");
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        // Bytes that are not UTF-8 become the replacement character, and UTF-16 is full of zeros.
        Matcher damage = Pattern.compile("[\\uFFFD\\x00]").matcher(text);
        if (damage.find()) {
            throw LessonParser.mistake(
                    text.substring(0, damage.end()).lines().count(), Message.of("error.lesson.encoding"));
        }
        return text;
    }
}
