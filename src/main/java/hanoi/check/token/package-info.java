/**
 * Turns a line into tokens: numbers, words and arrows. Open {@link hanoi.check.token.Tokeniser} first. What a word means
 * in any language is looked up in {@link hanoi.check.token.Keyword}.
 */
@NullMarked
package hanoi.check.token;

import org.jspecify.annotations.NullMarked;
