package hanoi.launch;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.jar.JarFile;

/**
 * The window wants a Java that starts at once and stays small, and the commands want one that runs fast. A jar cannot
 * carry options and the app has only one set, so where they do not suit, Hanoi starts again in a second process.
 */
public final class Relaunch {
    private static final String OPTIONS = "window.options";
    private static final String SUITS_WINDOW = "hanoi.window";
    private static final String IS_CHILD = "hanoi.child";

    /** Java counts these among its own options, which are passed on. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** How Java itself ends when it fails. The window has neither status. */
    private static final List<Integer> CRASHES = List.of(1, 134);

    private Relaunch() {}

    /** The exit status of the second process, or nothing if the work is to be done in this one. */
    public static OptionalInt ifUnsuited(String[] args, boolean forWindow) {
        if (Boolean.getBoolean(IS_CHILD)) {
            if (forWindow) {
                new EndWithParent().start();
            }
            return OptionalInt.empty();
        }
        // What Java could not decode cannot be passed on, and has to be refused here.
        if (forWindow == Boolean.getBoolean(SUITS_WINDOW)
                || String.join("", args).indexOf('\uFFFD') >= 0) {
            return OptionalInt.empty();
        }
        try {
            return forWindow ? windowOfJar(List.of(args)) : commandOfApp(List.of(args));
        } catch (IOException e) {
            // A school's policy may forbid a second process. This one will do.
            return OptionalInt.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static OptionalInt windowOfJar(List<String> args) throws IOException, InterruptedException {
        File jar = new File(System.getProperty("java.class.path")).getAbsoluteFile();
        if (!holdsHanoi(jar) || !System.getProperty("java.vm.name").contains("64-Bit Server")) {
            return OptionalInt.empty();
        }
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (!areOnlyProperties(given)) {
            return OptionalInt.empty();
        }
        List<String> java = java();
        java.addAll(windowOptions());
        ClassArchive archive = new ClassArchive(jar, ClassArchive.usualFolder());

        List<String> command = new ArrayList<>(java);
        command.addAll(archive.options());
        command.addAll(given);
        command.addAll(List.of("-jar", jar.getPath()));
        command.addAll(args);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO().redirectInput(ProcessBuilder.Redirect.PIPE);
        if (!given.isEmpty()) {
            builder.environment().keySet().removeAll(OPTION_VARIABLES);
        }
        Process window = builder.start();
        archive.makeIfMissing(java, window);
        int status = window.waitFor();
        if (CRASHES.contains(status)) {
            archive.discard();
        }
        return OptionalInt.of(status);
    }

    /** Hanoi may also have been called by another program, or be running from a folder of classes. */
    private static boolean holdsHanoi(File jar) throws IOException {
        if (!jar.isFile()) {
            return false;
        }
        try (JarFile entries = new JarFile(jar, false)) {
            return entries.getEntry("hanoi/launch/" + OPTIONS) != null;
        }
    }

    /** Whoever gives Java other options, such as a heap size or a debugger, has chosen how it is to run. */
    private static boolean areOnlyProperties(List<String> options) {
        for (String option : options) {
            if (!option.startsWith("-D")) {
                return false;
            }
        }
        return true;
    }

    private static OptionalInt commandOfApp(List<String> args) throws IOException, InterruptedException {
        String module = System.getProperty("jdk.module.main");
        if (module == null || System.getProperty("jpackage.app-version") == null) {
            return OptionalInt.empty();
        }
        List<String> command = java();
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:+UseCompressedOops", "-XX:MaxRAMPercentage=50"));
        command.addAll(List.of("-m", module + "/" + System.getProperty("jdk.module.main.class")));
        command.addAll(args);
        Process child = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                child.destroy();
            }
        });
        return OptionalInt.of(child.waitFor());
    }

    private static List<String> java() {
        // Without a console to share, as after a double click, java.exe would open one.
        boolean quiet = System.getProperty("os.name").startsWith("Windows")
                && ProcessHandle.current().info().command().orElse("").endsWith("javaw.exe");
        File program = new File(System.getProperty("java.home"), quiet ? "bin/javaw" : "bin/java");
        return new ArrayList<>(List.of(program.getPath(), "-D" + IS_CHILD + "=true"));
    }

    static List<String> windowOptions() throws IOException {
        List<String> options = new ArrayList<>();
        try (InputStream file = Objects.requireNonNull(Relaunch.class.getResourceAsStream(OPTIONS))) {
            for (String line : new String(file.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                if (line.startsWith("-")) {
                    options.add(line.strip());
                }
            }
        }
        return options;
    }

    /** The window's input is a pipe from its parent, which closes however that ends. */
    private static final class EndWithParent extends Thread {
        EndWithParent() {
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                System.in.transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                // A broken pipe says the same as a closed one.
            }
            Runtime.getRuntime().exit(1);
        }
    }
}
