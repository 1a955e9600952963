package hanoi.solver.listing;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Spells listings as books on algorithms do: an arrow assigns, and indentation marks a block. */
final class PseudocodeSyntax implements Syntax {
    private static final Set<String> KEYWORDS = Syntax.words("""
            do downto else for function if mod procedure return then while
            """);

    @Override
    public Set<String> keywords() {
        return KEYWORDS;
    }

    @Override
    public String expression(String text) {
        return text.replace("==", "=")
                .replace("!=", "≠")
                .replace("<=", "≤")
                .replace(">=", "≥")
                .replace("%", "mod");
    }

    @Override
    public String assign(String variable, String value) {
        return variable + " ← " + value;
    }

    @Override
    public String comment(String text) {
        return "// " + text;
    }

    @Override
    public String statement(String text) {
        return text;
    }

    @Override
    public String functionHead(Routine routine) {
        return routine.parameters().stream()
                .map(Routine.Parameter::name)
                .collect(Collectors.joining(
                        ", ",
                        (routine.result() == Routine.Type.NOTHING ? "procedure " : "function ") + routine.name() + "(",
                        ")"));
    }

    @Override
    public String ifHead(String condition) {
        return "if " + condition + " then";
    }

    @Override
    public String elseHead() {
        return "else";
    }

    @Override
    public String whileHead(String condition) {
        return "while " + condition + " do";
    }

    @Override
    public String countDownHead(Statement.CountDown loop) {
        return "for " + assign(loop.variable(), loop.first()) + " downto " + (loop.above() + 1) + " do";
    }

    @Override
    public Optional<String> blockEnd() {
        return Optional.empty();
    }

    @Override
    public String declare(Statement.Declare declaration) {
        return assign(declaration.variable(), declaration.value());
    }

    @Override
    public String pegArray(Statement.PegArray array) {
        return assign(array.variable(), "[" + String.join(", ", array.pegs()) + "]");
    }

    @Override
    public String zeros(Statement.Zeros array) {
        return assign(array.variable(), "array of " + array.length() + " zeros");
    }

    @Override
    public String program(ProgramParts program) {
        return """
                %s

                procedure move(src, dst)
                    print "Move disk from", src, "to", dst

                %s
                %s
                """.formatted(program.constants(Syntax::quoted), String.join("\n", program.functions()), program.call());
    }
}
