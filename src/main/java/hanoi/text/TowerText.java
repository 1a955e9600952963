package hanoi.text;

import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.List;
import java.util.StringJoiner;

/** A tower written on one short line. */
public final class TowerText {
    private static final int SHORTEST_RUN = 4;

    private TowerText() {}

    /**
     * The trays from the bottom up, in at most {@code room} characters. Runs of sizes are shortened first, as in
     * {@code 64–3}; if that is not enough, the bottom of the tower gives way, since moves happen at the top.
     */
    public static String of(Tower tower, int room) {
        String whole = tower.toString();
        if (whole.length() <= room) {
            return whole;
        }
        String runs = withRuns(tower.trays());
        if (runs.length() <= room) {
            return runs;
        }
        int cut = runs.indexOf(' ', runs.length() - Math.max(2, room) + 1);
        return cut < 0 ? "…" : "…" + runs.substring(cut);
    }

    private static String withRuns(List<Tray> trays) {
        StringJoiner text = new StringJoiner(" ");
        int first = 0;
        while (first < trays.size()) {
            int end = first + 1;
            while (end < trays.size() && follows(trays.get(end - 1), trays.get(end))) {
                end++;
            }
            boolean run = end - first >= SHORTEST_RUN;
            text.add(
                    run
                            ? trays.get(first) + "–" + trays.get(end - 1)
                            : trays.get(first).toString());
            first = run ? end : first + 1;
        }
        return text.toString();
    }

    private static boolean follows(Tray below, Tray above) {
        return above.size() == below.size() - 1 && above.colour() == below.colour();
    }
}
