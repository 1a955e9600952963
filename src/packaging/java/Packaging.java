import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the jar into a portable folder and an installer, neither of which needs Java. Run by {@code mvn -Papp}. */
final class Packaging {
    private static final Path JAR = Path.of("target/hanoi.jar");
    private static final Path ICON = Path.of("assets/icon.png");
    private static final Path SOURCES = Path.of("src/packaging");
    private static final Path WORK = Path.of("target/packaging");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path OUTPUT = Path.of("target/app");
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private static final Path MODULE = WORK.resolve("hanoi");
    private static final Path NOTICE = MODULE.resolve("META-INF/THIRD-PARTY.txt");
    private static final Path APP_FILES = WORK.resolve("files");
    private static final String MAIN = "hanoi/hanoi.Hanoi";

    /** For the window and the commands alike. */
    private static final List<String> JAVA_OPTIONS = List.of(
            // The heap starts small, and grows only for a large check or picture.
            "-XX:+UseSerialGC",
            "-Xms40m",
            "-XX:MaxRAMPercentage=50",
            // The class archive holds for one size of pointer, which would otherwise follow the machine's memory.
            "-XX:+UseCompressedOops",
            "--enable-native-access=javafx.graphics");

    /** What differs between the systems. {@code folder} is the name that jpackage gives to the portable app. */
    private record Target(String name, String folder, Path icon, String installerOptions) {}

    /** The arguments are the version, the description and the class path of the tests. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> libraries = List.of(args[2].split(File.pathSeparator));
        empty(WORK);
        empty(OUTPUT);
        makeModule(libraries, args[0]);
        addRuntimeToNotice();
        link(libraries);
        tryRuntime();
        archiveClasses(libraries);

        Target target = target();
        List<String> common = List.of(
                "--name", target.name(), "--app-version", args[0], "--description", args[1], "--vendor", "Hanoi");

        run(
                JDK,
                "jpackage",
                common,
                // Without the optimising compiler, the window opens sooner.
                List.of("--java-options", javaOptions() + " -XX:TieredStopAtLevel=1"),
                words("--add-launcher hanoi-cli=%s", consoleLauncher()),
                words(
                        "--type app-image --module %s --runtime-image %s --input %s --icon %s --dest %s",
                        MAIN, RUNTIME, APP_FILES, target.icon(), OUTPUT));
        keepCommandsOffStartMenu(OUTPUT.resolve(target.folder()));
        run(
                JDK,
                "jpackage",
                common,
                words(target.installerOptions()),
                words("--app-image %s --icon %s --dest %s", OUTPUT.resolve(target.folder()), target.icon(), OUTPUT));
    }

    /** The commands keep the optimising compiler. On Windows they need a console, which the window must not have. */
    private static Path consoleLauncher() throws IOException {
        return Files.writeString(WORK.resolve("console.properties"), """
                java-options=%s
                win-console=true
                win-menu=false
                win-shortcut=false
                linux-shortcut=false
                """.formatted(javaOptions()));
    }

    /** JDK 17 ignores win-menu=false. Its installer gives a Start-menu entry to each launcher that this file names. */
    private static void keepCommandsOffStartMenu(Path app) throws IOException {
        if (IS_WINDOWS) {
            Path state = app.resolve("app/.jpackage.xml");
            Files.writeString(state, Files.readString(state).replace("<add-launcher>hanoi-cli</add-launcher>", ""));
        }
    }

    private static String javaOptions() {
        List<String> options = new ArrayList<>(JAVA_OPTIONS);
        if (Runtime.version().feature() >= 23) {
            // JavaFX 21 draws with sun.misc.Unsafe. Older Javas do not know this option.
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        return String.join(" ", options);
    }

    /** The app bundles Java too. About reads the notice in the module, and a copy lies in the app's folder. */
    private static void addRuntimeToNotice() throws IOException {
        String runtime = """
                JAVA RUNTIME

                OpenJDK %s, built by %s
                  Licence: GPL version 2 with the Classpath Exception
                  Source:  https://github.com/openjdk/jdk%du
                           and its builder, %s
                  Texts:   legal/java.base/LICENSE below; those of others' code in Java are
                           in the legal folder of the app's runtime


                """.formatted(
                        Runtime.version(),
                        System.getProperty("java.vendor"),
                        Runtime.version().feature(),
                        System.getProperty("java.vendor.url"));
        Files.writeString(NOTICE, runtime + Files.readString(NOTICE));
        Files.copy(NOTICE, Files.createDirectories(APP_FILES).resolve(NOTICE.getFileName()));
    }

    private static Target target() throws IOException {
        if (IS_WINDOWS) {
            return new Target(
                    "Hanoi", "Hanoi", windowsIcon(), "--type msi --win-menu --win-menu-group Hanoi --win-dir-chooser");
        }
        if (System.getProperty("os.name").startsWith("Mac")) {
            return new Target("Hanoi", "Hanoi.app", macIcon(), "--type dmg");
        }
        return new Target(
                "hanoi",
                "hanoi",
                ICON,
                "--type deb --linux-shortcut --linux-app-category education --resource-dir "
                        + SOURCES.resolve("linux"));
    }

    /** The jar without its JavaFX, as one module. Only in the runtime can classes be archived and still be copied elsewhere. */
    private static void makeModule(List<String> libraries, String version) throws IOException, InterruptedException {
        try (FileSystem jar = FileSystems.newFileSystem(JAR);
                Stream<Path> entries = Files.walk(jar.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                String name = entry.toString().substring(1);
                if (name.contains("/") && !name.matches("(javafx|com/sun|META-INF/services)/.*")) {
                    Files.createDirectories(MODULE.resolve(name).getParent());
                    Files.copy(entry, MODULE.resolve(name));
                }
            }
        }
        run(
                JDK,
                "javac",
                List.of("--module-path", librariesNamed("javafx-", libraries)),
                words(
                        "--module-version %s --patch-module hanoi=%s -d %s %s",
                        version, MODULE, MODULE, SOURCES.resolve("module/module-info.java")));
    }

    private static void link(List<String> libraries) throws IOException, InterruptedException {
        run(
                JDK,
                "jlink",
                List.of("--module-path", librariesNamed("javafx-", libraries) + File.pathSeparator + MODULE),
                words(
                        "--add-modules hanoi,jdk.charsets,jdk.localedata --include-locales en,zh --strip-debug --no-header-files --no-man-pages --output %s",
                        RUNTIME));
    }

    /** The runtime has only the modules that are asked for, so a library that needs another must fail the build. */
    private static void tryRuntime() throws IOException, InterruptedException {
        Path moves = Files.writeString(WORK.resolve("moves.html"), "<html><p>A to B<p>A to C<p>B to C</html>");
        run(RUNTIME, "java", words("-m %s check %s", MAIN, moves));
        run(RUNTIME, "java", words("-m %s export -n 2 -o %s", MAIN, WORK.resolve("handout.pdf")));
    }

    /** Opens the window once with no display, and puts the classes that this loads in an archive, for a quick start. */
    private static void archiveClasses(List<String> libraries) throws IOException, InterruptedException {
        Path classes = WORK.resolve("classes");
        Path list = WORK.resolve("classes.txt");
        run(JDK, "javac", words("-cp %s -d %s %s", JAR, classes, SOURCES.resolve("java/Rehearsal.java")));
        String classPath = String.join(
                File.pathSeparator, classes.toString(), JAR.toString(), librariesNamed("openjfx-monocle", libraries));
        run(
                JDK,
                "java",
                List.of("-cp", classPath),
                words(
                        "-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw"
                                + " --enable-native-access=ALL-UNNAMED -XX:DumpLoadedClassList=%s Rehearsal --disks 3",
                        list));
        // Without a display, the rehearsal never loads the classes of this system's own windows.
        try (FileSystem jar = FileSystems.newFileSystem(JAR);
                Stream<Path> entries = Files.walk(jar.getPath("com/sun/glass/ui"))) {
            Files.write(
                    list,
                    entries.map(Path::toString)
                            .filter(name -> name.endsWith(".class"))
                            .map(name -> name.replace(".class", ""))
                            .toList(),
                    StandardOpenOption.APPEND);
        }
        // The log would name the rehearsal's own classes as missing.
        run(
                RUNTIME,
                "java",
                words("-Xshare:dump -XX:+UseSerialGC -XX:SharedClassListFile=%s -Xlog:disable -m %s", list, MAIN));
    }

    /** An ICO file may be a header and one PNG image. A width and height of 0 mean 256. */
    private static Path windowsIcon() throws IOException {
        byte[] png = Files.readAllBytes(ICON);
        byte[] oneImage = {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0};
        int header = oneImage.length + 2 * Integer.BYTES;
        ByteBuffer file = ByteBuffer.allocate(header + png.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(oneImage).putInt(png.length).putInt(header).put(png);
        return Files.write(WORK.resolve("icon.ico"), file.array());
    }

    /** An ICNS file may also hold one PNG image. "ic08" marks it as 256 by 256. */
    private static Path macIcon() throws IOException {
        byte[] icns = tagged("icns", tagged("ic08", Files.readAllBytes(ICON)));
        return Files.write(WORK.resolve("icon.icns"), icns);
    }

    private static byte[] tagged(String tag, byte[] content) {
        int length = tag.length() + Integer.BYTES + content.length;
        return ByteBuffer.allocate(length)
                .put(tag.getBytes(StandardCharsets.US_ASCII))
                .putInt(length)
                .put(content)
                .array();
    }

    private static String librariesNamed(String prefix, List<String> libraries) {
        return libraries.stream()
                .filter(library -> Path.of(library).getFileName().toString().startsWith(prefix))
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** Safe for the paths above, which are relative to the project and so have no spaces. */
    private static List<String> words(String format, Object... values) {
        return List.of(format.formatted(values).split(" "));
    }

    @SafeVarargs
    private static void run(Path home, String tool, List<String>... options) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(home.resolve("bin").resolve(tool).toString()));
        Stream.of(options).forEach(command::addAll);
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("Failed: " + String.join(" ", command));
        }
    }

    private static void empty(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(Files.createDirectories(folder))) {
            // File.delete, unlike Files.delete, also removes the read-only files that jpackage leaves on Windows.
            paths.skip(1).sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }
}
