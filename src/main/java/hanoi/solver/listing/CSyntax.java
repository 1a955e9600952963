package hanoi.solver.listing;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells listings in C. */
class CSyntax extends BracedSyntax {
    private static final Set<String> KEYWORDS = Syntax.words("""
            alignas alignof asm auto bool break case char const constexpr continue default do double else enum
            extern false float for goto if inline int long nullptr register restrict return short signed sizeof
            static static_assert struct switch thread_local true typedef typeof typeof_unqual union unsigned
            void volatile while _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Decimal32 _Decimal64
            _Decimal128 _Generic _Imaginary _Noreturn _Static_assert _Thread_local
            """);

    /** The names that compilers keep for themselves, and the macros of stdio.h. */
    private static final Pattern MACROS = Pattern.compile(
            "_[_A-Z].*|unix|linux|i386|std(in|out|err)|EOF|NULL|BUFSIZ|SEEK_.*|[LP]_[a-z]+|[A-Z_]+_MAX");

    @Override
    public Set<String> keywords() {
        return KEYWORDS;
    }

    @Override
    public boolean reserves(String name) {
        return name.equals(typeName(Routine.Type.PEG)) || MACROS.matcher(name).matches();
    }

    @Override
    String typeName(Routine.Type type) {
        return switch (type) {
            case NOTHING -> "void";
            case NUMBER -> "int";
            case LONG_NUMBER -> "long long";
            case PEG -> "Peg";
        };
    }

    @Override
    public String pegArray(Statement.PegArray array) {
        return typeName(Routine.Type.PEG) + " " + array.variable() + "[] = {" + String.join(", ", array.pegs()) + "};";
    }

    @Override
    public String zeros(Statement.Zeros array) {
        return "int " + array.variable() + "[" + array.maxLength() + "] = {0};";
    }

    @Override
    public String program(ProgramParts program) {
        return """
                #include <stdio.h>

                typedef const char *Peg;
                const Peg %s;

                void move(Peg src, Peg dst) {
                    printf("Move disk from %%s to %%s\\n", src, dst);
                }

                %s
                int main(void) {
                    %s;
                    return 0;
                }
                """.formatted(program.constants(CSyntax::literal), functions(program), program.call());
    }

    /** The functions, after a declaration of each that is called before it is defined. */
    String functions(ProgramParts program) {
        return Stream.concat(
                        program.declaredAhead().stream().map(routine -> signature(routine) + ";\n"),
                        program.functions().stream())
                .collect(Collectors.joining("\n"));
    }

    /** Two question marks in a row would begin a trigraph, which the compiler replaces with another character. */
    static String literal(String text) {
        return Syntax.quoted(text).replaceAll("(?<=\\?)\\?", "\\\\?");
    }
}
