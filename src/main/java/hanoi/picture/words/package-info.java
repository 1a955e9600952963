/**
 * Lays out a slide's words: styled text, lists, formulas, tables, listings and pictures. Open
 * {@link hanoi.picture.words.FittedWords} first.
 */
@NullMarked
package hanoi.picture.words;

import org.jspecify.annotations.NullMarked;
