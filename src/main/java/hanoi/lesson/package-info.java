/** What the user is doing, with no toolkit and in no language. */
@NullMarked
package hanoi.lesson;

import org.jspecify.annotations.NullMarked;
