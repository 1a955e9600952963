package hanoi.solver.listing;

import java.util.Set;
import java.util.stream.Collectors;

/** Spells listings in Java. */
final class JavaSyntax extends BracedSyntax {
    private static final Set<String> KEYWORDS = Syntax.words("""
            _ abstract assert boolean break byte case catch char class const continue default do double else
            enum extends false final finally float for goto if implements import instanceof int interface long
            native new null package private protected public return short static strictfp super switch
            synchronized this throw throws transient true try void volatile while
            """);

    private static final String PRINT_UTF_8 =
            "System.setOut(new java.io.PrintStream(System.out, true, java.nio.charset.StandardCharsets.UTF_8));";

    @Override
    public Set<String> keywords() {
        return KEYWORDS;
    }

    @Override
    String typeName(Routine.Type type) {
        return switch (type) {
            case NOTHING -> "void";
            case NUMBER -> "int";
            case LONG_NUMBER -> "long";
            case PEG -> "String";
        };
    }

    @Override
    public String functionHead(Routine routine) {
        return "static " + super.functionHead(routine);
    }

    @Override
    public String pegArray(Statement.PegArray array) {
        return "String[] " + array.variable() + " = {" + String.join(", ", array.pegs()) + "};";
    }

    @Override
    public String zeros(Statement.Zeros array) {
        return "int[] " + array.variable() + " = new int[" + array.length() + "];";
    }

    @Override
    public String program(ProgramParts program) {
        return """
                public class Hanoi {
                    static final String %s;

                    static void move(String src, String dst) {
                        System.out.println("Move disk from " + src + " to " + dst);
                    }

                %s
                    public static void main(String[] args) {
                        %s%s;
                    }
                }
                """.formatted(
                program.constants(JavaSyntax::literal),
                program.functions().stream().map(function -> function.indent(4)).collect(Collectors.joining("\n")),
                program.printsAscii() ? "" : PRINT_UTF_8 + "\n        ",
                program.call());
    }

    @Override
    public boolean allowsDollar() {
        return true;
    }

    /** Written in ASCII, because before Java 18 the compiler reads a file in the system's encoding. */
    private static String literal(String text) {
        return Syntax.quoted(text)
                .chars()
                .mapToObj(c -> c < 128 ? Character.toString(c) : "\\u%04x".formatted(c))
                .collect(Collectors.joining());
    }
}
