package hanoi.export;

import hanoi.model.BadInput;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What can be exported. A file's ending says which it is. */
public enum Kind {
    PNG("png"),
    SVG("svg"),
    GIF("gif"),
    PDF("pdf"),
    LIST("txt csv jsonl");

    private final String endings;

    Kind(String endings) {
        this.endings = endings;
    }

    /** An unknown ending is {@link BadInput}. */
    public static Kind of(Path file) {
        return Arrays.stream(values())
                .filter(kind -> kind.endings().contains(ending(file)))
                .findFirst()
                .orElseThrow(() -> new BadInput(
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
