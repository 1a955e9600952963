package hanoi.program.source;

import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import hanoi.solver.listing.CodeLanguage;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells a pasted program from what a program printed. A text with both counts as printed, since it could not be run. */
public final class PastedSource {
    /** A program may have a stray line or two of words, which running it will point out. */
    private static final int MAX_PRINTED_LINES = 2;

    /** An error report quotes lines of the source. */
    private static final Pattern ERROR_REPORT = Pattern.compile(
            "(?m)^(?:Traceback \\(most|[ \t]*+File \".*\", line \\d|.*\\.(?:java|py):\\d+: |Exception in thread )");

    private static final Pattern OTHER_LANGUAGE = Pattern.compile(
            "(?m)^[ \t]*+(?:#[ \t]*include[ \t]*[<\"]|using (?:System|namespace)|function \\w+ ?\\(|func \\w|fn \\w|end$)"
                    + "|\\bconsole\\.log\\(|\\bConsole\\.Write|\\bstd::");
    private static final Pattern JAVA = Pattern.compile("\\b(?:class|interface|enum)\\s+[^\\s:(]+[^:;(){}]{0,200}\\{"
            + "|\\b(?:static|public|private)\\s[^;(){}]{1,200}\\([^;(){}]*+\\)[\\w\\s,]{0,200}\\{"
            + "|\\bvoid\\s+main\\s*\\(\\s*(?:String|\\))|\\bSystem\\.out\\.print\\w*\\s*\\(");
    private static final Pattern PYTHON = Pattern.compile("(?mU)^[ \t]*+(?:def[ \t]+\\w+[ \t]*[(（]|print[ \t]*[(\"]"
            + "|(?:for|while|if) .{1,200}:[ \t]*print\\b|\\w+[ \t]*=[ \t]*lambda\\b"
            + "|(?:from [\\w.]+ )?import [\\w.*]+[ \t]*(?:$|[,;]|as )|sys\\.stdout\\.write\\()|[\\[;=][ \t]*print\\(");

    /** A line at the margin that no statement begins like, such as {@code Move disk 1}, {@code A -> C} or {@code (1, 3)}. */
    private static final Pattern PRINTED_LINE = Pattern.compile(
            "(?U)(?!(?:def|import|from \\S+ import|return|global|nonlocal|del|pass|break|continue|else|try|except|finally"
                    + "|if|elif|for|while|class|print|assert|raise|yield|with|public|private|static|case|default|void|int|char)\\b)"
                    + "(?:\\w[^=(){}\\[\\];\"]*+|[(\\[].*|\\w+(?::(?!.*=)| +\\w| *[-=]+>).*)(?<![,:;{}(])");

    private PastedSource() {}

    public static Optional<StudentProgram> in(String pasted) {
        if (pasted.length() > SourceText.MAX_KIBIBYTES << 10) {
            return Optional.empty();
        }
        String text = SourceText.withLineFeeds(pasted).replaceFirst("^\uFEFF", "");
        if (ERROR_REPORT.matcher(text).find() || OTHER_LANGUAGE.matcher(text).find()) {
            return Optional.empty();
        }
        if (looksLike(CodeLanguage.JAVA, JAVA, text) && !text.matches("(?ms).*^def .*")) {
            String name = SourceNames.of(new SourceFile("", text), CodeLanguage.JAVA).offers().stream()
                    .reduce((first, next) -> text.contains("public class " + next) ? next : first)
                    .orElse("Main");
            return Optional.of(new StudentProgram(CodeLanguage.JAVA, List.of(new SourceFile(name + ".java", text))));
        }
        return looksLike(CodeLanguage.PYTHON, PYTHON, text)
                ? Optional.of(new StudentProgram(CodeLanguage.PYTHON, List.of(new SourceFile("program.py", text))))
                : Optional.empty();
    }

    private static boolean looksLike(CodeLanguage language, Pattern sign, String text) {
        String code = SourceText.codeOf(text, language);
        return sign.matcher(code).find()
                && code.lines()
                                .filter(line -> PRINTED_LINE
                                        .matcher(line.stripTrailing())
                                        .matches())
                                .count()
                        <= MAX_PRINTED_LINES;
    }
}
