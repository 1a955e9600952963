package hanoi.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The languages that Hanoi speaks. */
public enum Language {
    ENGLISH("en", "English"),
    CHINESE("zh", "简体中文");

    private final String code;
    private final String nativeName;

    Language(String code, String nativeName) {
        this.code = code;
        this.nativeName = nativeName;
    }

    /** As typed after {@code --lang}. */
    public String code() {
        return code;
    }

    public String nativeName() {
        return nativeName;
    }

    public static Optional<Language> withCode(String code) {
        return Arrays.stream(values())
                .filter(language -> language.code.equalsIgnoreCase(code))
                .findFirst();
    }

    /** The system's language, or English if Hanoi does not speak it. */
    public static Language ofSystem() {
        return withCode(Locale.getDefault().getLanguage()).orElse(ENGLISH);
    }
}
