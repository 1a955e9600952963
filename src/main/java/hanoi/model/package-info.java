/**
 * The subject itself. A {@link hanoi.model.Tray} lies on a {@link hanoi.model.Tower}, the towers make a
 * {@link hanoi.model.Position}, and {@link hanoi.model.Rules} say which moves lead on from it. Everything here is
 * immutable. Open {@code Tower} first.
 */
@NullMarked
package hanoi.model;

import org.jspecify.annotations.NullMarked;
