package hanoi.solver.listing;

import hanoi.support.Message;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A programming language that listings come in. */
public enum CodeLanguage {
    PYTHON("Python"),
    JAVA("Java"),
    C("C"),
    CPP("C++"),
    JAVASCRIPT("JavaScript"),
    PSEUDOCODE("Pseudocode");

    private final String title;

    CodeLanguage(String title) {
        this.title = title;
    }

    Syntax syntax() {
        return switch (this) {
            case PYTHON -> new PythonSyntax();
            case JAVA -> new JavaSyntax();
            case C -> new CSyntax();
            case CPP -> new CppSyntax();
            case JAVASCRIPT -> new JavaScriptSyntax();
            case PSEUDOCODE -> new PseudocodeSyntax();
        };
    }

    public boolean hasKeyword(String word) {
        return syntax().keywords().contains(word);
    }

    /** Whether a parameter can have this name. */
    public boolean allowsParameter(String name) {
        return ParameterNames.objection(name, this).isEmpty();
    }

    /** The {@link #title} in the reader's language. */
    public Message label() {
        return this == PSEUDOCODE ? Message.of("code.pseudocode") : Message.of("code.named", title);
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
