package hanoi.solver.listing;

import java.util.Optional;
import java.util.Set;

/** How one programming language spells each part of a listing. A new language implements this and joins {@link CodeLanguage}. */
interface Syntax {
    static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+"));
    }

    /** A string literal. A peg's name has no control characters, so only two characters need a backslash. */
    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Every word that the language keeps for itself. */
    Set<String> keywords();

    /** Whether a name may hold a dollar sign, besides letters, digits and underscores. */
    default boolean allowsDollar() {
        return false;
    }

    /** Whether {@code name}, though no keyword, has a meaning in this language's program that a parameter would break. */
    default boolean reserves(String name) {
        return false;
    }

    /** Respells an expression that is written as in C. */
    default String expression(String text) {
        return text;
    }

    default String assign(String variable, String value) {
        return statement(variable + " = " + value);
    }

    String comment(String text);

    /** Makes a whole line of a call or a return, which all the languages write alike. */
    String statement(String text);

    String functionHead(Routine routine);

    String ifHead(String condition);

    String elseHead();

    String whileHead(String condition);

    String countDownHead(Statement.CountDown loop);

    /** The line that closes a function, an {@code if} or a loop, unless indentation alone does so. */
    Optional<String> blockEnd();

    String declare(Statement.Declare declaration);

    String pegArray(Statement.PegArray array);

    String zeros(Statement.Zeros array);

    /** A whole program that defines the pegs, {@code move} and the functions, and then makes the call. */
    String program(ProgramParts program);
}
