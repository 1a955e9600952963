package hanoi.solver.listing;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A programming language that listings come in. */
public enum CodeLanguage {
    PYTHON("Python", "py", "", "\n\n\n"),
    JAVA("Java", "java.txt", "    ", "\n\n"),
    C("C", "c", "", "\n\n");

    private final String title;
    final String extension;
    final String functionIndent;
    final String betweenFunctions;

    CodeLanguage(String title, String extension, String functionIndent, String betweenFunctions) {
        this.title = title;
        this.extension = extension;
        this.functionIndent = functionIndent;
        this.betweenFunctions = betweenFunctions;
    }

    public String title() {
        return title;
    }

    /** As typed after {@code --language}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<CodeLanguage> named(String name) {
        return Arrays.stream(values())
                .filter(codeLanguage -> codeLanguage.id().equalsIgnoreCase(name))
                .findFirst();
    }
}
