package hanoi.solver.listing;

import java.util.List;
import java.util.Set;

/** Spells listings in C. */
final class CSyntax extends BracedSyntax {
    @Override
    public Set<String> keywords() {
        return Set.of("void", "int", "long", "char", "if", "else", "for", "while", "return");
    }

    @Override
    String typeName(Routine.Type type) {
        return switch (type) {
            case NOTHING -> "void";
            case NUMBER -> "int";
            case LONG_NUMBER -> "long long";
            case PEG -> "char";
        };
    }

    @Override
    public String pegArray(Statement.PegArray array) {
        return "char " + array.variable() + "[] = {" + String.join(", ", array.pegs()) + "};";
    }

    @Override
    public String zeros(Statement.Zeros array) {
        return "int " + array.variable() + "[" + array.maxLength() + "] = {0};";
    }

    @Override
    public String program(List<String> functions, String call) {
        return """
                #include <stdio.h>

                enum { A = 'A', B = 'B', C = 'C' };

                void move(char src, char dst) {
                    printf("Move disk from %c to %c\\n", src, dst);
                }

                $functions
                int main(void) {
                    $call;
                    return 0;
                }
                """.replace("$call", call).replace("$functions", String.join("\n", functions));
    }
}
