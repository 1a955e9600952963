package hanoi.check.towers;

import hanoi.model.Peg;
import hanoi.model.Tray;
import java.util.ArrayList;
import java.util.List;

/** What changed between two snapshots. The order on a peg is ignored, since towers are printed either way up. */
public record SnapshotDiff(List<PlacedTray> removed, List<PlacedTray> added) {
    public record PlacedTray(Peg peg, Tray tray) {}

    public static SnapshotDiff between(List<PlacedTray> before, List<PlacedTray> after) {
        List<PlacedTray> removed = new ArrayList<>(before);
        List<PlacedTray> added = new ArrayList<>();
        for (PlacedTray tray : after) {
            if (!removed.remove(tray)) {
                added.add(tray);
            }
        }
        return new SnapshotDiff(removed, added);
    }

    public boolean isEmpty() {
        return removed.isEmpty() && added.isEmpty();
    }

    public boolean isOneMove() {
        return removed.size() == 1
                && added.size() == 1
                && removed.get(0).tray().equals(added.get(0).tray());
    }
}
