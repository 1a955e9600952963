package hanoi.export;

import hanoi.support.BadInputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What can be exported. A file's ending says which it is. */
public enum FileType {
    PNG("png"),
    SVG("svg"),
    GIF("gif"),
    PDF("pdf"),
    LIST("txt csv jsonl");

    private final String endings;

    FileType(String endings) {
        this.endings = endings;
    }

    /** An unknown ending is {@link BadInputException}. */
    public static FileType of(Path file) {
        return Arrays.stream(values())
                .filter(kind -> kind.endings().contains(ending(file)))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "error.export.ending",
                        file,
                        Arrays.stream(values())
                                .flatMap(kind -> kind.endings().stream())
                                .map(ending -> "." + ending)
                                .toList()));
    }

    /** In small letters and without its dot; empty if there is none. */
    public static String ending(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    public List<String> endings() {
        return List.of(endings.split(" "));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether a file holds one moment, so that a range needs a file for each step. */
    public boolean isStill() {
        return this == PNG || this == SVG;
    }
}
