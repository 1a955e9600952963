/**
 * The command-line options that describe what to show, read and written in one place. Arguments become a
 * {@link hanoi.mode.Bookmark}, and a bookmark becomes arguments again. Open {@link hanoi.options.BookmarkOptions}
 * first.
 */
@NullMarked
package hanoi.options;

import org.jspecify.annotations.NullMarked;
