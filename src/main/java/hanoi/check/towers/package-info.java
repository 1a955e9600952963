/**
 * Recognises printed towers, such as {@code [3, 2] [] [1]}. Open {@link hanoi.check.towers.TowerFormat} first. A
 * {@code TowerStyle} finds towers in a line, and a {@code SnapshotCollector} groups them into snapshots of all the pegs.
 */
@NullMarked
package hanoi.check.towers;

import org.jspecify.annotations.NullMarked;
