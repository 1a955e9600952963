package hanoi.program.trace;

import java.util.List;
import java.util.OptionalInt;

/**
 * A parameter or a local variable, with its value at one step. A method's own object is called {@code this} or
 * {@code self}.
 *
 * @param text the value, short and as the student would write it: {@code 'A'}, {@code [3, 2]}, {@code Tower A}
 * @param number the value, if it is a whole number
 * @param names what a move might call it if it is a peg: a text, character or number itself, or those that an object holds
 * @param tower which of the {@link TraceStep#towers} it is or holds, from 0
 */
public record Variable(String name, String text, OptionalInt number, List<String> names, OptionalInt tower) {
    /** Whether a value, as the student would write it, is a string or a character. */
    public static boolean isQuoted(String value) {
        return value.startsWith("'") || value.startsWith("\"");
    }
}
