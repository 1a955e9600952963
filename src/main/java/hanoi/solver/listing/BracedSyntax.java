package hanoi.solver.listing;

import java.util.Optional;
import java.util.stream.Collectors;

/** What the languages with braces and semicolons share. */
abstract class BracedSyntax implements Syntax {
    abstract String typeName(Routine.Type type);

    /** As in {@code void hanoi(int n, Peg src, Peg via, Peg dst)}. */
    String signature(Routine routine) {
        return routine.parameters().stream()
                .map(parameter -> typeName(parameter.type()) + " " + parameter.name())
                .collect(Collectors.joining(", ", typeName(routine.result()) + " " + routine.name() + "(", ")"));
    }

    @Override
    public String comment(String text) {
        return "// " + text;
    }

    @Override
    public String statement(String text) {
        return text + ";";
    }

    @Override
    public String functionHead(Routine routine) {
        return signature(routine) + " {";
    }

    @Override
    public String ifHead(String condition) {
        return "if (" + condition + ") {";
    }

    @Override
    public String elseHead() {
        return "} else {";
    }

    @Override
    public String whileHead(String condition) {
        return "while (" + condition + ") {";
    }

    @Override
    public String countDownHead(Statement.CountDown loop) {
        return "for (" + declare(new Statement.Declare("", Routine.Type.NUMBER, loop.variable(), loop.first())) + " "
                + loop.variable() + " > " + loop.above() + "; " + loop.variable() + "--) {";
    }

    @Override
    public Optional<String> blockEnd() {
        return Optional.of("}");
    }

    @Override
    public String declare(Statement.Declare declaration) {
        return statement(typeName(declaration.type()) + " " + declaration.variable() + " = " + declaration.value());
    }
}
