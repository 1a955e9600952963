package hanoi.check.format;

import hanoi.check.input.InputLine;
import hanoi.check.token.TokenLine;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises what students hand in instead of moves: source code, a crash report, or a planner's actions. */
public final class TextKind {
    /** A longer line is output, and would be slow to search. */
    private static final int MAX_LINE = 400;

    /** A declaration, a print statement, a recursive call, a test, a Prolog rule or a Haskell type. */
    private static final Pattern CODE = Pattern.compile("""
            ^[\\s(]*+(def\\w{0,3}|fn|func?|void|sub|procedure|class|import|public|static|let|\\#include)\\s.*[(;{<=]
            | ^\\s*+function\\s.*\\)\\s*+\\{?$
            | \\b(print\\w*|puts|putStr\\w*|write\\w*|display|console\\.log|cout|echo)\\s*+(\\(|<<|["'$])
            | \\(\\$?[a-z_]+\\ ?-\\ ?1[,)] | \\(-\\ [a-z]+\\ 1\\)
            | \\bif\\b.*(==|<=|>=) | \\)\\ ?:-(\\s|$) | \\s::\\s.*->
            """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

    private static final Pattern STACK_FRAME = Pattern.compile("^\\s*+(at .*:\\d+\\)?$|File \".*\", line \\d)");
    private static final Pattern OVERFLOW = Pattern.compile(
            "(?i)RecursionError|stack ?overflow|maximum (call stack|recursion depth)|stack level too deep");

    /** A planner names what a disk lies on, and not its peg: {@code (move d1 d2 peg3)}. */
    private static final Pattern DISK_ON_DISK =
            Pattern.compile("(?i)\\b(d|dis[ck])[-_]?(\\d+)\\b.*\\b\\1[-_]?(?!\\2\\b)\\d");

    private TextKind() {}

    private static boolean has(Pattern pattern, String text) {
        return text.length() <= MAX_LINE && pattern.matcher(text).find();
    }

    static boolean isCodeOrStackFrame(TokenLine line) {
        return has(CODE, line.text()) || has(STACK_FRAME, line.text());
    }

    /** How many different lines of code there are. Those that a traceback quotes do not count. */
    public static long codeLines(List<TokenLine> lines) {
        return lines.stream().anyMatch(line -> has(STACK_FRAME, line.text()))
                ? 0
                : lines.stream()
                        .filter(line -> has(CODE, line.text()))
                        .map(TokenLine::wording)
                        .distinct()
                        .count();
    }

    public static boolean isOverflow(InputLine line) {
        return has(OVERFLOW, line.text());
    }

    public static boolean isPlan(List<InputLine> lines) {
        return 3 * lines.stream().filter(line -> has(DISK_ON_DISK, line.text())).count() > lines.size();
    }

    /** One line that looks like code may be a remark, unless there is little else. */
    public static boolean isProgram(List<TokenLine> lines) {
        return codeLines(lines) > (lines.size() > 2 ? 1 : 0);
    }
}
