package hanoi.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "bundled.libraries", matches = ".+", disabledReason = "only Maven writes the notice")
class ThirdPartyNoticeTest {
    /** A line of Maven's list: group:artifact:jar[:classifier]:version:scope. */
    private static final Pattern LIBRARY = Pattern.compile("(\\S+):jar(?::\\S+)?:([^:\\s]+):(?:compile|runtime)");

    private final String notice = Release.thirdPartyNotice().orElseThrow();

    @Test
    void everyBundledLibraryHasItsLicenceItsSourceAndAText() throws IOException {
        List<String> bundled = LIBRARY.matcher(Files.readString(Path.of(System.getProperty("bundled.libraries"))))
                .results()
                .map(library -> library.group(1) + ":" + library.group(2))
                .toList();
        assertThat(bundled).anyMatch(library -> library.contains("tika-ml-core"));
        assertThat(bundled)
                .allSatisfy(library -> assertThat(notice.split("\n\n", -1))
                        .filteredOn(entry -> entry.startsWith(library + "\n"))
                        .singleElement()
                        .asString()
                        .containsPattern("Licence: \\S")
                        .containsPattern("Source: +https?://")
                        .containsPattern("Texts: +\\[\\d+]")
                        .doesNotContain("${"));
    }

    @Test
    void anAddressInheritedFromAParentPomNamesTheLibrary() {
        assertThat(notice).contains("commons-io.git").doesNotContain("commons-parent");
    }

    @Test
    void theTextsAreThereInFull() {
        assertThat(List.of(
                        "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
                        "\"CLASSPATH\" EXCEPTION TO THE GPL",
                        "SIL OPEN FONT LICENSE Version 1.1",
                        "Jonathan Hedley",
                        "QOS.ch",
                        "Redistribution and use in source and binary forms"))
                .allMatch(notice::contains);
    }
}
