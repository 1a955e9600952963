/** Wording in English and Chinese, the printed forms of a move, and the reading of typed numbers. */
@NullMarked
package hanoi.text;

import org.jspecify.annotations.NullMarked;
