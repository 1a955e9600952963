package hanoi.text;

import hanoi.model.Colour;
import hanoi.model.PegNames;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a puzzle's positions in ASCII, within 80 columns at any size unless the pegs' names need more. */
public final class AsciiTowers {
    private static final int PAGE_WIDTH = 80;
    private static final int GAP = 2;
    private static final int MAX_UNCROWDED = 24;
    private static final String POLE = "|";

    private final Puzzle puzzle;
    private final PegNames names;
    private final int narrowest;
    private final int widest;
    private final int columnWidth;

    public AsciiTowers(Puzzle puzzle, PegNames names) {
        this.puzzle = puzzle;
        this.names = names;
        int letters = puzzle.colours() == 1 ? 0 : isCrowded() ? puzzle.colours() : 1;
        // Widths are odd, so that every tray sits evenly on its pole.
        narrowest = (String.valueOf(puzzle.sizes()).length() + letters + "[==]".length()) | 1;
        int room = (PAGE_WIDTH + GAP) / puzzle.rules().pegs() - GAP;
        widest = Math.min(narrowest + 2 * (puzzle.sizes() - 1), (room - 1) | 1);
        int longestName =
                names.names().stream().mapToInt(AsciiTowers::columns).max().orElseThrow();
        columnWidth = Math.max(widest, longestName | 1);
    }

    /**
     * Whether there are so many trays that height must be saved. Trays of one size then share a row, and the poles are
     * only as high as the tallest tower.
     */
    public boolean isCrowded() {
        return puzzle.disks() > MAX_UNCROWDED;
    }

    public List<String> draw(Position position) {
        List<List<String>> towers = position.towers().stream().map(this::rows).toList();
        int height = isCrowded() ? towers.stream().mapToInt(List::size).max().orElse(0) : puzzle.disks();
        List<String> lines = new ArrayList<>();
        for (int level = height; level >= 0; level--) {
            int row = level;
            lines.add(joinColumns(towers.stream().map(rows -> row < rows.size() ? rows.get(row) : POLE)));
        }
        lines.add("-".repeat(towers.size() * (columnWidth + GAP) - GAP));
        lines.add(joinColumns(position.pegs().stream().map(names::of)));
        return lines;
    }

    /** How many columns of a terminal {@code text} takes. An East Asian character takes two. */
    public static int columns(String text) {
        return text.codePoints().map(letter -> letter >= 0x2E80 ? 2 : 1).sum();
    }

    /** The lines of text for one tower, from the bottom up. */
    private List<String> rows(Tower tower) {
        Map<Object, List<Tray>> rows = new LinkedHashMap<>();
        for (Tray tray : tower.trays()) {
            rows.computeIfAbsent(isCrowded() ? tray.size() : tray, key -> new ArrayList<>())
                    .add(tray);
        }
        return rows.values().stream().map(this::bar).toList();
    }

    private String bar(List<Tray> trays) {
        int size = trays.get(0).size();
        String label = size + trays.stream().map(tray -> tray.colour().letter()).collect(Collectors.joining());
        float share = (size - 1f) / Math.max(1, puzzle.sizes() - 1);
        int width = narrowest + 2 * Math.round(share * (widest - narrowest) / 2);
        return "["
                + centred(
                        label, width - 2, fill(trays.size() == 1 ? trays.get(0).colour() : Colour.PLAIN)) + "]";
    }

    private static String fill(Colour colour) {
        return switch (colour) {
            case PLAIN -> "=";
            case BLUE -> "#";
            case YELLOW -> ".";
            case RED -> "+";
        };
    }

    private String joinColumns(Stream<String> cells) {
        return cells.map(cell -> centred(cell, columnWidth, " "))
                .collect(Collectors.joining(" ".repeat(GAP)))
                .stripTrailing();
    }

    private static String centred(String text, int width, String fill) {
        int spare = width - columns(text);
        return fill.repeat(spare - spare / 2) + text + fill.repeat(spare / 2);
    }
}
