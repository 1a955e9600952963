package hanoi.solver.listing;

import hanoi.model.PegNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Spells listings in Python. */
final class PythonSyntax implements Syntax {
    private static final Set<String> KEYWORDS = Syntax.words("""
            False None True and as assert async await break class continue def del elif else except finally for
            from global if import in is lambda nonlocal not or pass raise return try while with yield
            """);

    @Override
    public Set<String> keywords() {
        return KEYWORDS;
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
    public String program(ProgramParts program) {
        List<String> names = program.pegs().names();
        return """
                %s%s = %s


                def move(src, dst):
                    print("Move disk from", src, "to", dst)


                %s

                if __name__ == "__main__":
                    %s
                """.formatted(
                        program.printsAscii() ? "" : "import sys\n\nsys.stdout.reconfigure(encoding=\"utf-8\")\n\n",
                        String.join(", ", PegNames.letters(names.size()).names()),
                        names.stream().map(Syntax::quoted).collect(Collectors.joining(", ")),
                        String.join("\n\n", program.functions()),
                        program.call());
    }

    @Override
    public boolean reserves(String name) {
        return name.equals("__debug__");
    }
}
