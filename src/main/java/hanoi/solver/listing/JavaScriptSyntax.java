package hanoi.solver.listing;

import java.util.Set;
import java.util.stream.Collectors;

/** Spells listings in JavaScript. */
final class JavaScriptSyntax extends BracedSyntax {
    private static final Set<String> KEYWORDS = Syntax.words("""
            await break case catch class const continue debugger default delete do else enum export extends
            false finally for function if implements import in instanceof interface let new null package private
            protected public return static super switch this throw true try typeof var void while with yield
            """);

    @Override
    public Set<String> keywords() {
        return KEYWORDS;
    }

    @Override
    public boolean allowsDollar() {
        return true;
    }

    @Override
    public boolean reserves(String name) {
        return name.equals("arguments") || name.equals("eval");
    }

    @Override
    public String expression(String text) {
        return text.replace(" == ", " === ").replace(" != ", " !== ");
    }

    @Override
    String typeName(Routine.Type type) {
        return "let";
    }

    @Override
    String signature(Routine routine) {
        return routine.parameters().stream()
                .map(Routine.Parameter::name)
                .collect(Collectors.joining(", ", "function " + routine.name() + "(", ")"));
    }

    @Override
    public String pegArray(Statement.PegArray array) {
        return "const " + array.variable() + " = [" + String.join(", ", array.pegs()) + "];";
    }

    @Override
    public String zeros(Statement.Zeros array) {
        return "const " + array.variable() + " = Array(" + array.length() + ").fill(0);";
    }

    @Override
    public String program(ProgramParts program) {
        return """
                const %s;

                function move(src, dst) {
                    console.log("Move disk from " + src + " to " + dst);
                }

                %s
                %s;
                """.formatted(program.constants(Syntax::quoted), String.join("\n", program.functions()), program.call());
    }
}
