package hanoi.solver.listing;

import hanoi.support.Message;
import hanoi.timeline.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Walks through the statements of one function, and has a {@link Syntax} spell each as lines of code. */
final class RoutinePrinter {
    private final Syntax syntax;
    private final RoutineNames names;
    private final Function<Message, String> wording;
    private final List<Listing.Line> lines = new ArrayList<>();
    private int depth;

    private RoutinePrinter(Syntax syntax, RoutineNames names, Function<Message, String> wording) {
        this.names = names;
        this.syntax = syntax;
        this.wording = wording;
    }

    static List<Listing.Line> print(Routine routine, Notation notation, Function<Message, String> wording) {
        Syntax syntax = notation.language().syntax();
        RoutineNames names = new RoutineNames(routine, notation);
        RoutinePrinter printer = new RoutinePrinter(syntax, names, wording);
        printer.block(Moment.ENTRY, syntax.functionHead(names.head()), routine.body());
        printer.endBlock();
        return List.copyOf(printer.lines);
    }

    /** As in {@code hanoi(n - 1, src, dst, via)}. */
    static String call(String function, String sizes, List<String> pegs) {
        return function + "(" + sizes + (pegs.isEmpty() ? "" : ", ") + String.join(", ", pegs) + ")";
    }

    private void add(Statement statement) {
        if (statement instanceof Statement.Comment comment) {
            lines.add(
                    new Listing.Line(depth, syntax.comment(wording.apply(names.inComment(comment.text()))), "", true));
        } else if (statement instanceof Statement.MoveDisks move) {
            for (int i = 0; i < move.disks(); i++) {
                line(
                        move.tag(),
                        syntax.statement("move(" + names.inCode(move.from()) + ", " + names.inCode(move.to()) + ")"));
            }
        } else if (statement instanceof Statement.Invoke invoke) {
            line(
                    invoke.tag(),
                    syntax.statement(call(invoke.function(), invoke.sizes(), names.arguments(invoke.pegs()))));
        } else if (statement instanceof Statement.If choice) {
            block(choice.tag(), syntax.ifHead(syntax.expression(choice.condition())), choice.then());
            if (!choice.otherwise().isEmpty()) {
                block("", syntax.elseHead(), choice.otherwise());
            }
            endBlock();
        } else if (statement instanceof Statement.CountDown loop) {
            block(loop.tag(), syntax.countDownHead(loop), loop.body());
            endBlock();
        } else if (statement instanceof Statement.While loop) {
            block(loop.tag(), syntax.whileHead(syntax.expression(loop.condition())), loop.body());
            endBlock();
        } else if (statement instanceof Statement.Declare declaration) {
            line(
                    declaration.tag(),
                    syntax.declare(new Statement.Declare(
                            declaration.tag(),
                            declaration.type(),
                            declaration.variable(),
                            syntax.expression(declaration.value()))));
        } else if (statement instanceof Statement.Assign assignment) {
            line("", syntax.assign(assignment.variable(), syntax.expression(assignment.value())));
        } else if (statement instanceof Statement.PegArray array) {
            List<String> pegs = array.pegs().stream().map(names::inCode).toList();
            line("", syntax.pegArray(new Statement.PegArray(array.variable(), pegs)));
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
