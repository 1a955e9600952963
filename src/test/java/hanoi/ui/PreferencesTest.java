package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ui.state.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    @TempDir
    Path folder;

    @Test
    void formatOneOpensWholeAndKeepsKeysItDoesNotKnow() throws IOException {
        Path file = Files.writeString(
                folder.resolve("preferences.properties"), "format=1\ntheme=dark\nlanguage=zh\nlater=kept\n");
        new Preferences(file).set("side", "closed");
        Preferences read = new Preferences(file);
        assertThat(Stream.of("theme", "language", "later", "side").flatMap(key -> read.get(key).stream()))
                .containsExactly("dark", "zh", "kept", "closed");
    }

    @Test
    void aDamagedFileKeepsWhatCanBeRead() throws IOException {
        Path file = Files.writeString(folder.resolve("preferences.properties"), "theme=dark\nlanguage=\\u12\0\0");
        assertThat(new Preferences(file).get("theme")).contains("dark");
        assertThat(new Preferences(file).get("language")).isEmpty();
    }

    @Test
    void aChoiceThatCannotBeStoredStillHolds() throws IOException {
        Preferences preferences =
                new Preferences(Files.createFile(folder.resolve("not a folder")).resolve("preferences.properties"));
        preferences.set("theme", "dark");
        assertThat(preferences.get("theme")).contains("dark");
    }

    @Test
    void twoWindowsKeepEachOthersChoices(@TempDir Path home) {
        Path shared = home.resolve("preferences.properties");
        Preferences one = new Preferences(shared);
        Preferences other = new Preferences(shared);
        one.set("theme", "dark");
        other.set("language", "zh");
        Preferences next = new Preferences(shared);
        assertThat(List.of(next.get("theme"), next.get("language")))
                .containsExactly(Optional.of("dark"), Optional.of("zh"));
    }
}
