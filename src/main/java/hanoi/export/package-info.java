/**
 * Writes pictures to files, with one writer for each kind. It is the only user of AWT. Open {@link hanoi.export.Exporter}
 * first.
 */
@NullMarked
package hanoi.export;

import org.jspecify.annotations.NullMarked;
