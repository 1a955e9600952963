/**
 * Turns values into text: messages into English or Chinese, and moves into lists. Open {@link hanoi.text.Messages} first.
 */
@NullMarked
package hanoi.text;

import org.jspecify.annotations.NullMarked;
