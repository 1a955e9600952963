package hanoi.text;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import hanoi.model.Colour;
import hanoi.model.PegNames;
import hanoi.model.Tray;
import hanoi.support.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The built-in formats for a list of moves. Users' scripts depend on their names, and on the exact bytes of those that
 * are {@link #isForMachines for machines}.
 */
public enum MoveFormat {
    TEXT(false),
    PAIRS(true),
    TOWERS(false),
    CSV(true),
    JSONL(true);

    private final boolean forMachines;

    MoveFormat(boolean forMachines) {
        this.forMachines = forMachines;
    }

    /** The format called {@code name}, in any letter case. */
    public static MoveFormat named(String name) {
        return Arrays.stream(values())
                .filter(format -> format.id().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("error.format", name, ids()));
    }

    public static List<String> ids() {
        return Arrays.stream(values()).map(MoveFormat::id).toList();
    }

    /** As typed after {@code --format}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether this format is always UTF-8 and the same in every language. */
    public boolean isForMachines() {
        return forMachines;
    }

    public MoveListStyle style(Messages messages, PegNames pegs) {
        MoveListStyle lines = MoveListStyle.of(trayMove -> pieces(
                messages,
                trayMove.tray(),
                pegs.of(trayMove.move().from()),
                pegs.of(trayMove.move().to())));
        return switch (this) {
            case TEXT, JSONL -> lines;
            case PAIRS -> MoveListStyle.ofPegs(move -> pair(pegs.of(move.from()), pegs.of(move.to())));
            case TOWERS -> lines.followedBy(pegs::describe);
            case CSV -> lines.withHeader("move,disk,colour,from,to");
        };
    }

    private List<String> pieces(Messages messages, Tray tray, String from, String to) {
        boolean plain = tray.colour() == Colour.PLAIN;
        String colour = tray.colour().id();
        return switch (this) {
            case TEXT, TOWERS -> List.of(messages.get("format.move", tray, from, to));
            case PAIRS -> List.of(pair(from, to));
            case CSV ->
                List.of(
                        "",
                        "," + tray.size() + "," + (plain ? "" : colour) + "," + CsvCell.of(from) + ","
                                + CsvCell.of(to));
            case JSONL ->
                List.of(
                        "{\"move\":\"",
                        "\",\"disk\":%s,\"colour\":%s,\"from\":%s,\"to\":%s}"
                                .formatted(tray.size(), plain ? "null" : json(colour), json(from), json(to)));
        };
    }

    private static String pair(String from, String to) {
        return from + " " + to;
    }

    private static String json(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
