/** Writes files: pictures, animations, handouts and move lists. The only user of AWT. */
@NullMarked
package hanoi.export;

import org.jspecify.annotations.NullMarked;
