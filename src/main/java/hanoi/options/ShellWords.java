package hanoi.options;

import java.io.File;
import java.util.Optional;

/** Writes values as words of a command, so that a shell passes them on unchanged and runs nothing in them. */
public final class ShellWords {
    private ShellWords() {}

    /** One word, in quotes if it needs them. A student may have chosen it, as the name of a file. */
    public static String quoted(String value) {
        if (value.matches("[\\w/.,:-]+")) {
            return value;
        }

        return File.separatorChar == '\\'
                ? '"' + value.replace("\"", "\"\"") + '"'
                : "'" + value.replace("'", "'\\''") + "'";
    }

    /** A space, the option and its value, or nothing if it has no value. */
    static String option(String name, Optional<String> value) {
        return value.map(text -> " " + name + " " + quoted(text)).orElse("");
    }
}
