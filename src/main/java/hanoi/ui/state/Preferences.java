package hanoi.ui.state;

import hanoi.export.AtomicFiles;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * The user's settings, saved in a properties file. If the file cannot be read or written, the settings are lost but the
 * program carries on. Keys that this release does not know are preserved.
 */
public final class Preferences {
    private static final String FORMAT = "1";

    private final Path file;
    private final Properties values;

    public Preferences(Path file) {
        this.file = file;
        values = read();
    }

    private Properties read() {
        Properties stored = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            stored.load(in);
        } catch (IOException | IllegalArgumentException e) {
            // The file is missing or damaged. Keep whatever was read, and use defaults for the rest.
        }
        return stored;
    }

    /** The preferences file, in the folder where this operating system keeps programs' settings. */
    public static Path defaultFile() {
        String system = System.getProperty("os.name", "");
        Path home = Path.of(System.getProperty("user.home", "."));
        Path folder;
        if (system.startsWith("Windows")) {
            folder = folderIn("APPDATA").orElse(home.resolve("AppData/Roaming"));
        } else if (system.startsWith("Mac")) {
            folder = home.resolve("Library/Application Support");
        } else {
            folder = folderIn("XDG_CONFIG_HOME").orElse(home.resolve(".config"));
        }
        return folder.resolve("hanoi/preferences.properties");
    }

    private static Optional<Path> folderIn(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(values.getProperty(key)).map(String::strip);
    }

    public boolean is(String key, String value) {
        return get(key).equals(Optional.of(value));
    }

    /** The notation that was last chosen, or the default if the file's settings cannot be used. */
    Notation notation() {
        Map<Notation.Setting, String> settings = new EnumMap<>(Notation.Setting.class);
        for (Notation.Setting setting : Notation.Setting.values()) {
            get(keyOf(setting)).ifPresent(value -> settings.put(setting, value));
        }
        try {
            return Notation.DEFAULT.with(settings);
        } catch (BadInputException e) {
            return Notation.DEFAULT;
        }
    }

    void setNotation(Map<Notation.Setting, String> settings) {
        settings.forEach((setting, value) -> set(keyOf(setting), value));
    }

    /** The key "language" holds the user's own language. */
    private static String keyOf(Notation.Setting setting) {
        return setting == Notation.Setting.LANGUAGE ? "code" : setting.id();
    }

    /** Changes this one key in the file as it is now, since another window may have changed others. */
    public void set(String key, String value) {
        values.setProperty(key, value);
        Properties stored = read();
        stored.setProperty(key, value);
        stored.putIfAbsent("format", FORMAT);
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            AtomicFiles.write(file, out -> stored.store(out, "Hanoi"));
        } catch (IOException | BadInputException e) {
            // A read-only home folder is common in schools. The choice then lasts until the window closes.
        }
    }
}
