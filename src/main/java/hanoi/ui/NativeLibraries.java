package hanoi.ui;

import hanoi.support.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** JavaFX's native libraries, which the jar carries for a few kinds of machine. */
final class NativeLibraries {
    private NativeLibraries() {}

    /** Without its libraries, JavaFX itself would only print a stack trace. */
    static void requireForThisMachine() {
        carried().ifPresent(names -> require(names, System.getProperty("os.name"), System.getProperty("os.arch")));
    }

    /** JavaFX 21 draws shapes with sun.misc.Unsafe. Where Java forbids that, the window would open and stay blank. */
    static void requireMemoryAccess() {
        try {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            Field instance = unsafe.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            unsafe.getMethod("allocateMemory", long.class).invoke(instance.get(null), 0L);
        } catch (ReflectiveOperationException e) {
            throw new BadInputException("error.window.unsafe");
        }
    }

    /** JavaFX unpacks its libraries under the home folder. If it cannot, it complains once for each of them. */
    static void chooseWritableFolder() {
        if (!new File(System.getProperty("user.home")).canWrite()) {
            File folder = new File(System.getProperty("java.io.tmpdir"), ".hanoi-" + System.getProperty("user.name"));
            System.getProperties().putIfAbsent("javafx.cachedir", folder.getPath());
        }
    }

    /** @param carried the machines that the jar has libraries for, as in {@code "linux mac-aarch64 win"} */
    static void require(String carried, String system, String processor) {
        if (!List.of(carried.split(" ", -1)).contains(nameOf(system, processor))) {
            throw new BadInputException("error.window.platform", system, processor);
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
        URL self = Objects.requireNonNull(NativeLibraries.class.getResource("NativeLibraries.class"));
        try {
            return self.openConnection() instanceof JarURLConnection jar
                    ? Optional.ofNullable(jar.getMainAttributes()).map(manifest -> manifest.getValue("JavaFX-Natives"))
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
