package hanoi.export;

import hanoi.support.BadInputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The types of file that can be exported. A file's extension decides its type. */
public enum FileType {
    PNG("png"),
    SVG("svg"),
    GIF("gif"),
    PDF("pdf"),
    HTML("html"),
    LIST("txt csv jsonl");

    private final String extensions;

    FileType(String extensions) {
        this.extensions = extensions;
    }

    /** The type of {@code file}. Throws {@link BadInputException} for an unknown extension. */
    public static FileType of(Path file) {
        return Arrays.stream(values())
                .filter(type -> type.extensions().contains(extension(file)))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "error.export.ending",
                        file,
                        Arrays.stream(values())
                                .flatMap(type -> type.extensions().stream())
                                .map(ending -> "." + ending)
                                .toList()));
    }

    /** Whether {@code file} ends as one that Hanoi writes, and not in whatever follows a dot in "week 3.1". */
    public static boolean isKnown(Path file) {
        return extension(file).equals("json")
                || Arrays.stream(values()).anyMatch(type -> type.extensions().contains(extension(file)));
    }

    /** The file's extension, in lower case and without the dot; empty if there is none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    public List<String> extensions() {
        return List.of(extensions.split(" "));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether a file of this type shows a single moment, so that a range of moves needs one file for each step. */
    public boolean isStillImage() {
        return this == PNG || this == SVG;
    }
}
