package hanoi.model;

/** A task to solve: get from {@code start} to {@code goal} under the rules, with {@code sizes} sizes of tray. */
public record Puzzle(String name, Rules rules, int sizes, Position start, Position goal) {
    /** All the trays, which is how users count. */
    public int disks() {
        return start.towers().stream().mapToInt(Tower::height).sum();
    }

    /** How many trays there are of each size. */
    public int colours() {
        return disks() / sizes;
    }
}
