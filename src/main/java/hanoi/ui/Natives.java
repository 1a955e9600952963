package hanoi.ui;

import hanoi.model.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The machines whose JavaFX libraries the jar carries. On any other, JavaFX itself would only print a stack trace. */
final class Natives {
    private Natives() {}

    static void requireForThisMachine() {
        carried().ifPresent(names -> require(names, System.getProperty("os.name"), System.getProperty("os.arch")));
    }

    /** @param carried JavaFX's names for the machines, with spaces between */
    static void require(String carried, String system, String processor) {
        if (!List.of(carried.split(" ", -1)).contains(nameOf(system, processor))) {
            throw new BadInput("error.window.platform", system, processor);
        }
    }

    private static String nameOf(String system, String processor) {
        String family = system.startsWith("Windows")
                ? "win"
                : system.startsWith("Mac") ? "mac" : system.toLowerCase(Locale.ROOT);
        return List.of("amd64", "x86_64").contains(processor) ? family : family + "-" + processor;
    }

    /** Empty outside the jar, where Maven has chosen the libraries for this machine. */
    private static Optional<String> carried() {
        URL self = Objects.requireNonNull(Natives.class.getResource("Natives.class"));
        try {
            return self.openConnection() instanceof JarURLConnection jar
                    ? Optional.ofNullable(jar.getMainAttributes()).map(manifest -> manifest.getValue("JavaFX-Natives"))
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
