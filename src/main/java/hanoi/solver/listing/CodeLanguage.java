package hanoi.solver.listing;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A programming language that listings come in. */
public enum CodeLanguage {
    PYTHON("Python"),
    JAVA("Java"),
    C("C");

    private final String title;

    CodeLanguage(String title) {
        this.title = title;
    }

    Syntax syntax() {
        return switch (this) {
            case PYTHON -> new PythonSyntax();
            case JAVA -> new JavaSyntax();
            case C -> new CSyntax();
        };
    }

    public boolean hasKeyword(String word) {
        return syntax().keywords().contains(word);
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
