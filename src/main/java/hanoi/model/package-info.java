/**
 * The puzzle itself. A {@link hanoi.model.Tray} lies on a {@link hanoi.model.Tower}, the towers make a
 * {@link hanoi.model.Position}, and {@link hanoi.model.Rules} say which moves are legal there. Everything here is
 * immutable. Open {@code Tower} first.
 */
@NullMarked
package hanoi.model;

import org.jspecify.annotations.NullMarked;
