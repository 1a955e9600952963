package hanoi.solver.listing;

import hanoi.support.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * One statement of a listing, in no particular programming language. An expression is text in the arithmetic that the
 * languages share, such as {@code n - 1} or {@code n == 1}. A {@code tag} ties a line to the step that the solver emits
 * with the same tag, and is empty if the solver emits none.
 */
sealed interface Statement {
    /** Whether this statement, or one inside it, is a call of {@code function}. */
    default boolean calls(String function) {
        Stream<Statement> inside = Stream.empty();
        if (this instanceof If choice) {
            inside = Stream.concat(choice.then().stream(), choice.otherwise().stream());
        } else if (this instanceof CountDown loop) {
            inside = loop.body().stream();
        } else if (this instanceof While loop) {
            inside = loop.body().stream();
        }
        return (this instanceof Invoke invoke && invoke.function().equals(function))
                || inside.anyMatch(statement -> statement.calls(function));
    }

    /** Says what the next statement is for. */
    record Comment(Message text) implements Statement {}

    /** Moves {@code disks} disks one by one, with a line for each. */
    record MoveDisks(String tag, int disks, String from, String to) implements Statement {}

    /** A call that handles the smallest {@code sizes} sizes. Its pegs are the source, the spares and the target. */
    record Invoke(String tag, String function, String sizes, List<String> pegs) implements Statement {}

    record If(String tag, String condition, List<Statement> then, List<Statement> otherwise) implements Statement {
        If orElse(Statement... statements) {
            return new If(tag, condition, then, List.of(statements));
        }
    }

    /** A loop in which {@code variable} goes down from {@code first}, for as long as it is more than {@code above}. */
    record CountDown(String tag, String variable, String first, int above, List<Statement> body) implements Statement {}

    record While(String tag, String condition, List<Statement> body) implements Statement {}

    record Declare(String tag, Routine.Type type, String variable, String value) implements Statement {}

    record Assign(String variable, String value) implements Statement {}

    /** Declares an array that holds these pegs. */
    record PegArray(String variable, List<String> pegs) implements Statement {}

    /** Declares an array of zeros. A language that needs a constant length uses {@code maxLength}. */
    record Zeros(String variable, String length, int maxLength) implements Statement {}

    /** The {@code value} is empty in a function that gives no result. */
    record Return(String tag, String value) implements Statement {
        Return(String value) {
            this("", value);
        }
    }
}
