/** A slide's words, as a small tree of blocks and spans that every output lays out. Open {@link hanoi.lesson.words.Block} first. */
@NullMarked
package hanoi.lesson.words;

import org.jspecify.annotations.NullMarked;
