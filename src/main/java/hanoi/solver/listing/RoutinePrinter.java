package hanoi.solver.listing;

import hanoi.support.Message;
import hanoi.timeline.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Walks through the statements of one function, and has a {@link Syntax} spell each as lines of code. */
final class RoutinePrinter {
    private final Syntax syntax;
    private final Function<Message, String> wording;
    private final List<Listing.Line> lines = new ArrayList<>();
    private int depth;

    private RoutinePrinter(Syntax syntax, Function<Message, String> wording) {
        this.syntax = syntax;
        this.wording = wording;
    }

    static List<Listing.Line> print(Routine routine, Syntax syntax, Function<Message, String> wording) {
        RoutinePrinter printer = new RoutinePrinter(syntax, wording);
        printer.block(Moment.ENTRY, syntax.functionHead(routine), routine.body());
        printer.endBlock();
        return List.copyOf(printer.lines);
    }

    /** As in {@code hanoi(n - 1, src, dst, via)}. */
    static String call(String function, String sizes, List<String> pegs) {
        return function + "(" + sizes + (pegs.isEmpty() ? "" : ", ") + String.join(", ", pegs) + ")";
    }

    private void add(Statement statement) {
        if (statement instanceof Statement.Comment comment) {
            lines.add(new Listing.Line(depth, syntax.comment(wording.apply(comment.text())), "", true));
        } else if (statement instanceof Statement.MoveDisks move) {
            for (int i = 0; i < move.disks(); i++) {
                line(move.tag(), syntax.statement("move(" + move.from() + ", " + move.to() + ")"));
            }
        } else if (statement instanceof Statement.Invoke invoke) {
            line(invoke.tag(), syntax.statement(call(invoke.function(), invoke.sizes(), invoke.pegs())));
        } else if (statement instanceof Statement.If choice) {
            block(choice.tag(), syntax.ifHead(choice.condition()), choice.then());
            if (!choice.otherwise().isEmpty()) {
                block("", syntax.elseHead(), choice.otherwise());
            }
            endBlock();
        } else if (statement instanceof Statement.CountDown loop) {
            block(loop.tag(), syntax.countDownHead(loop), loop.body());
            endBlock();
        } else if (statement instanceof Statement.While loop) {
            block(loop.tag(), syntax.whileHead(loop.condition()), loop.body());
            endBlock();
        } else if (statement instanceof Statement.Declare declaration) {
            line(declaration.tag(), syntax.declare(declaration));
        } else if (statement instanceof Statement.Assign assignment) {
            line("", syntax.statement(assignment.variable() + " = " + assignment.value()));
        } else if (statement instanceof Statement.PegArray array) {
            line("", syntax.pegArray(array));
        } else if (statement instanceof Statement.Zeros array) {
            line("", syntax.zeros(array));
        } else {
            Statement.Return result = (Statement.Return) statement;
            line(result.tag(), syntax.statement(("return " + result.value()).strip()));
        }
    }

    private void block(String tag, String head, List<Statement> body) {
        line(tag, head);
        depth++;
        body.forEach(this::add);
        depth--;
    }

    private void endBlock() {
        syntax.blockEnd().ifPresent(end -> line("", end));
    }

    private void line(String tag, String code) {
        lines.add(new Listing.Line(depth, code, tag, false));
    }
}
