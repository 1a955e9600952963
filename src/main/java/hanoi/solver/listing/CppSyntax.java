package hanoi.solver.listing;

import java.util.Set;
import java.util.regex.Pattern;

/** Spells listings in C++, which differs from C in its strings and its printing. */
final class CppSyntax extends CSyntax {
    private static final Set<String> KEYWORDS = Syntax.words("""
            alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
            char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
            constinit continue decltype default delete do double dynamic_cast else enum explicit export extern
            false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr
            operator or or_eq private protected public register reinterpret_cast requires return short signed
            sizeof static static_assert static_cast struct switch template this thread_local throw true try
            typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq
            """);

    /** The macros that iostream brings in, such as the error codes. Textbooks use END and EXTRA, which are none. */
    private static final Pattern MACROS =
            Pattern.compile("errno|WEOF|E(?!ND$|XTRA$)[A-Z0-9]{2,}|(LC|EXIT|CLOCKS?|PTHREAD|SCHED|ATOMIC|WCHAR)_.*");

    @Override
    public Set<String> keywords() {
        return KEYWORDS;
    }

    @Override
    public boolean reserves(String name) {
        return super.reserves(name) || MACROS.matcher(name).matches();
    }

    @Override
    String typeName(Routine.Type type) {
        return type == Routine.Type.PEG ? "string" : super.typeName(type);
    }

    /** It does not use the whole namespace std, because std::move would then compete with its own move. */
    @Override
    public String program(ProgramParts program) {
        return """
                #include <iostream>
                #include <string>

                using std::string;

                const string %s;

                void move(string src, string dst) {
                    std::cout << "Move disk from " << src << " to " << dst << "\\n";
                }

                %s
                int main() {
                    %s;
                    return 0;
                }
                """.formatted(program.constants(CSyntax::literal), functions(program), program.call());
    }
}
