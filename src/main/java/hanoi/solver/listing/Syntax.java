package hanoi.solver.listing;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How one programming language spells each part of a listing. A new language implements this and joins {@link CodeLanguage}. */
interface Syntax {
    /** The words that the code panel colours. */
    Set<String> keywords();

    String comment(String text);

    /** Makes a whole line of a call, an assignment or a return, which all the languages write alike. */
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

    /** A whole program that defines the pegs, {@code move} and the {@code functions}, and then makes the {@code call}. */
    String program(List<String> functions, String call);
}
