package hanoi.model;

/** A task to solve: get from {@code start} to {@code goal} under the rules, with {@code sizes} sizes of tray. */
public record Puzzle(String name, Rules rules, int sizes, Position start, Position goal) {
    /** The total number of trays. Users choose a puzzle by this number, not by its number of sizes. */
    public int disks() {
        return start.towers().stream().mapToInt(Tower::height).sum();
    }

    /** How many trays there are of each size. */
    public int colours() {
        return disks() / sizes;
    }
}
