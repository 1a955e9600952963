/**
 * Small tools that every other package may use: an untranslated {@link hanoi.support.Message} for the user, the
 * {@link hanoi.support.BadInputException} that carries one, parsers for what users type, and background tasks with
 * their progress.
 */
@NullMarked
package hanoi.support;

import org.jspecify.annotations.NullMarked;
