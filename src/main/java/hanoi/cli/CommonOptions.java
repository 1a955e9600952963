package hanoi.cli;

import hanoi.support.BadInputException;
import hanoi.text.Language;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command takes. */
final class CommonOptions {
    static final String LANG = "--lang";

    @Option(names = LANG, paramLabel = "en|zh")
    @Nullable
    Language language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true)
    boolean version;

    static Language languageWith(String code) {
        List<String> codes =
                Arrays.stream(Language.values()).map(Language::code).toList();
        return Language.withCode(code).orElseThrow(() -> new BadInputException("error.lang", code, codes));
    }
}
