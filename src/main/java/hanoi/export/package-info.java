/**
 * Writes pictures to files, with one writer for each file type. No other package uses AWT. Open
 * {@link hanoi.export.Exporter} first.
 */
@NullMarked
package hanoi.export;

import org.jspecify.annotations.NullMarked;
