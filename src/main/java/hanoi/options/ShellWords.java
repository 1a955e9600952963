package hanoi.options;

import java.io.File;
import java.util.Optional;

/** Quotes values for a command line, so that a shell passes them on unchanged and runs nothing in them. */
public final class ShellWords {
    private ShellWords() {}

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
    static String option(String name, Optional<String> value) {
        return value.map(text -> " " + name + " " + quoted(text)).orElse("");
    }
}
