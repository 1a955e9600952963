package hanoi.solver.listing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Spells listings in Python. */
final class PythonSyntax implements Syntax {
    @Override
    public Set<String> keywords() {
        return Set.of("def", "if", "else", "for", "in", "while", "return");
    }

    @Override
    public String comment(String text) {
        return "# " + text;
    }

    @Override
    public String statement(String text) {
        return text;
    }

    @Override
    public String functionHead(Routine routine) {
        return routine.parameters().stream()
                .map(Routine.Parameter::name)
                .collect(Collectors.joining(", ", "def " + routine.name() + "(", "):"));
    }

    @Override
    public String ifHead(String condition) {
        return "if " + condition + ":";
    }

    @Override
    public String elseHead() {
        return "else:";
    }

    @Override
    public String whileHead(String condition) {
        return "while " + condition + ":";
    }

    @Override
    public String countDownHead(Statement.CountDown loop) {
        return "for " + loop.variable() + " in range(" + loop.first() + ", " + loop.above() + ", -1):";
    }

    @Override
    public Optional<String> blockEnd() {
        return Optional.empty();
    }

    @Override
    public String declare(Statement.Declare declaration) {
        return declaration.variable() + " = " + declaration.value();
    }

    @Override
    public String pegArray(Statement.PegArray array) {
        return array.variable() + " = [" + String.join(", ", array.pegs()) + "]";
    }

    @Override
    public String zeros(Statement.Zeros array) {
        return array.variable() + " = [0] * (" + array.length() + ")";
    }

    @Override
    public String program(List<String> functions, String call) {
        return """
                A, B, C = "A", "B", "C"


                def move(src, dst):
                    print("Move disk from", src, "to", dst)


                $functions

                if __name__ == "__main__":
                    $call
                """.replace("$call", call).replace("$functions", String.join("\n\n", functions));
    }
}
