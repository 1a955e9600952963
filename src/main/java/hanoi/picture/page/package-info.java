/**
 * Lays out whole pages for export: a board with its panel, and handouts. Open {@link hanoi.picture.page.BoardWithPanel}
 * first.
 */
@NullMarked
package hanoi.picture.page;

import org.jspecify.annotations.NullMarked;
