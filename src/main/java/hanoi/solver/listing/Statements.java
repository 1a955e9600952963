package hanoi.solver.listing;

import hanoi.support.Message;
import java.util.List;

/** Short ways to make the common {@link Statement}s, so that a listing reads much like the code that it prints. */
final class Statements {
    static final String SRC = "src";
    static final String VIA = "via";
    static final String VIA2 = "via2";
    static final String DST = "dst";
    static final String A = "A";
    static final String B = "B";
    static final String C = "C";

    private Statements() {}

    static Statement comment(String key, Object... values) {
        return new Statement.Comment(Message.of(key, values));
    }

    static Statement move(String tag, String from, String to) {
        return moveSeveral(tag, 1, from, to);
    }

    static Statement moveSeveral(String tag, int disks, String from, String to) {
        return new Statement.MoveDisks(tag, disks, from, to);
    }

    static Statement call(String tag, String function, String sizes, String... pegs) {
        return new Statement.Invoke(tag, function, sizes, List.of(pegs));
    }

    static Statement.If when(String tag, String condition, Statement... then) {
        return new Statement.If(tag, condition, List.of(then), List.of());
    }

    /** A loop in which {@code i} is each size from {@code largest} down to 2. */
    static Statement forEachSize(String tag, String largest, Statement... body) {
        return new Statement.CountDown(tag, "i", largest, 1, List.of(body));
    }

    static Statement repeatWhile(String tag, String condition, Statement... body) {
        return new Statement.While(tag, condition, List.of(body));
    }

    static Statement declare(String tag, Routine.Type type, String variable, String value) {
        return new Statement.Declare(tag, type, variable, value);
    }

    static Statement assign(String variable, String value) {
        return new Statement.Assign(variable, value);
    }

    /** Returns from a function that gives no result. */
    static Statement done() {
        return new Statement.Return("");
    }

    static Statement done(String tag) {
        return new Statement.Return(tag, "");
    }
}
