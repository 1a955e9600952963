/**
 * Turns bytes into lines. {@link hanoi.check.input.AnswerText} gives the characters that a person would see, and
 * {@link hanoi.check.input.LineReader}, the file to open first, cuts them into lines without ever holding the whole text.
 */
@NullMarked
package hanoi.check.input;

import org.jspecify.annotations.NullMarked;
