package hanoi.text;

import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.List;
import java.util.StringJoiner;

/** Writes a tower on one short line. */
public final class TowerText {
    private static final int MIN_RUN_LENGTH = 4;

    private TowerText() {}

    /**
     * The trays from the bottom up, in at most {@code maxLength} characters. Consecutive sizes are shortened first, as
     * in {@code 64–3}. If that is not enough, the bottom of the tower is left out, since moves happen at the top.
     */
    public static String of(Tower tower, int maxLength) {
        String whole = tower.toString();
        if (whole.length() <= maxLength) {
            return whole;
        }
        String runs = withRuns(tower.trays());
        if (runs.length() <= maxLength) {
            return runs;
        }
        int cut = runs.indexOf(' ', runs.length() - Math.max(2, maxLength) + 1);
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
            boolean run = end - first >= MIN_RUN_LENGTH;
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
