/**
 * Small tools that know nothing of Hanoi: a {@link hanoi.support.Message} for the user in no language yet, the
 * {@link hanoi.support.BadInputException} that carries one, typed numbers, and long work with its progress.
 */
@NullMarked
package hanoi.support;

import org.jspecify.annotations.NullMarked;
