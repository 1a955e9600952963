package hanoi.program.source;

import hanoi.program.trace.SourceFile;
import hanoi.solver.listing.CodeLanguage;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names that a source offers to other files, and those that it may need from them. They are found by their look, so
 * that no compiler is needed and a source with mistakes still has them.
 *
 * @param offers the Python module, or the outermost Java classes
 * @param needs the modules that it imports, or the words in it that are no class of its own
 * @param javaPackage the parts of its package's name
 * @param imports what its Java imports name, such as {@code java.util.*}
 * @param hasMain whether it has Java's {@code main} method
 */
record SourceNames(
        Set<String> offers, Set<String> needs, List<String> javaPackage, List<String> imports, boolean hasMain) {
    private static final Pattern WORD = Pattern.compile("(\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+)");
    private static final Pattern CLASS_OR_BRACE =
            Pattern.compile("\\b(?:class|interface|enum|record)\\s+" + WORD + "|[{}]");
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([^\\s;]+)\\s*;");
    private static final Pattern JAVA_IMPORT = Pattern.compile("\\bimport\\s+(?:static\\s+)?([^\\s;]+)\\s*;");
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final Pattern PYTHON_IMPORT =
            Pattern.compile("(?m)(?:^|[;:])[ \t]*+(?:from[ \t]+(\\S+)[ \t]+import\\b|import[ \t]+([^;\n]+))");

    static SourceNames of(SourceFile file, CodeLanguage language) {
        String code = SourceText.codeOf(file.text(), language);
        return language == CodeLanguage.JAVA ? ofJava(code) : ofPython(stem(file.name()), code);
    }

    /** A file's name without its ending. */
    static String stem(String name) {
        return name.replaceFirst("\\.[^.]*$", "");
    }

    private static SourceNames ofPython(String module, String code) {
        Set<String> needs = new LinkedHashSet<>();
        PYTHON_IMPORT
                .matcher(code)
                .results()
                .map(found -> found.group(1) != null ? found.group(1) : found.group(2))
                .flatMap(modules -> Arrays.stream(modules.split(",")))
                .forEach(imported -> all(WORD, imported).findFirst().ifPresent(needs::add));
        return new SourceNames(Set.of(module), needs, List.of(), List.of(), false);
    }

    private static SourceNames ofJava(String code) {
        Set<String> offers = new LinkedHashSet<>();
        Set<String> needs = new LinkedHashSet<>(all(WORD, code).toList());
        int depth = 0;
        for (Matcher found = CLASS_OR_BRACE.matcher(code); found.find(); ) {
            String declared = found.group(1);
            if (declared == null) {
                depth += found.group().equals("{") ? 1 : -1;
            } else {
                needs.remove(declared);
                if (depth <= 0) {
                    offers.add(declared);
                }
            }
        }
        List<String> javaPackage =
                all(PACKAGE, code).limit(1).flatMap(name -> all(WORD, name)).toList();
        return new SourceNames(
                offers,
                needs,
                javaPackage,
                all(JAVA_IMPORT, code).toList(),
                MAIN.matcher(code).find());
    }

    private static Stream<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(found -> found.group(1));
    }
}
