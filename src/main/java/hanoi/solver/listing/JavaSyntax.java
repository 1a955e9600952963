package hanoi.solver.listing;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Spells listings in Java. */
final class JavaSyntax extends BracedSyntax {
    @Override
    public Set<String> keywords() {
        return Set.of("static", "void", "int", "long", "char", "new", "if", "else", "for", "while", "return");
    }

    @Override
    String typeName(Routine.Type type) {
        return switch (type) {
            case NOTHING -> "void";
            case NUMBER -> "int";
            case LONG_NUMBER -> "long";
            case PEG -> "char";
        };
    }

    @Override
    public String functionHead(Routine routine) {
        return "static " + super.functionHead(routine);
    }

    @Override
    public String pegArray(Statement.PegArray array) {
        return "char[] " + array.variable() + " = {" + String.join(", ", array.pegs()) + "};";
    }

    @Override
    public String zeros(Statement.Zeros array) {
        return "int[] " + array.variable() + " = new int[" + array.length() + "];";
    }

    @Override
    public String program(List<String> functions, String call) {
        return """
                public class Hanoi {
                    static final char A = 'A', B = 'B', C = 'C';

                    static void move(char src, char dst) {
                        System.out.println("Move disk from " + src + " to " + dst);
                    }

                $functions
                    public static void main(String[] args) {
                        $call;
                    }
                }
                """.replace("$call", call).replace(
                "$functions",
                functions.stream().map(function -> function.indent(4)).collect(Collectors.joining("\n")));
    }
}
