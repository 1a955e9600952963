package hanoi.program.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.support.ShellWords;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds this computer's Python and JDK. What is found is remembered; what is missing may be installed before the next run. */
final class Installed {
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';
    private static final boolean IS_MAC = System.getProperty("os.name", "").startsWith("Mac");
    private static final int SECONDS_TO_ANSWER = 15;
    private static final List<String> JDK_MODULES = List.of("jdk.compiler", "jdk.jdi");

    /** Python 2 and the Microsoft Store's stub both fail this. The answer skips any slow launcher next time. */
    private static final String ASK_PYTHON = "import sys; sys.version_info >= (3, 6) or sys.exit(1);"
            + " sys.stdout.buffer.write(sys.executable.encode('utf-8'))";

    /** An app that the Finder starts has none of these on its PATH. */
    private static final List<String> MAC_FOLDERS = List.of(
            "/opt/homebrew/bin",
            "/usr/local/bin",
            "/opt/homebrew/opt/openjdk/bin",
            "/usr/local/opt/openjdk/bin",
            "/Library/Frameworks/Python.framework/Versions/Current/bin",
            "/Library/Developer/CommandLineTools/usr/bin",
            "/Applications/Xcode.app/Contents/Developer/usr/bin");

    private static final Map<String, Tracer> FOUND = new HashMap<>();

    private Installed() {}

    static Optional<Tracer> python(Optional<String> command) {
        return remembered(
                "python " + command.orElse(""),
                () -> command.map(typed -> Stream.of(words(typed)))
                        .orElseGet(Installed::usualPythons)
                        .flatMap(python -> answer(python, "-c", ASK_PYTHON).stream())
                        .flatMap(answer -> answer.lines().reduce((earlier, last) -> last).stream())
                        .filter(executable -> new File(executable).isAbsolute())
                        .findFirst()
                        .map(Tracer.Python::new));
    }

    static Optional<Tracer> java() {
        return remembered(
                "java",
                () -> runningJdk()
                        .or(() -> otherJavas().filter(Installed::isJdk).findFirst())
                        .map(Tracer.Java::new));
    }

    private static synchronized Optional<Tracer> remembered(String key, Supplier<Optional<Tracer>> search) {
        Optional<Tracer> tracer = Optional.ofNullable(FOUND.get(key)).or(search);
        tracer.ifPresent(found -> FOUND.put(key, found));
        return tracer;
    }

    /** A path with spaces needs no quotes. */
    private static List<String> words(String command) {
        return new File(command).isFile() ? List.of(command) : ShellWords.split(command);
    }

    private static Stream<List<String>> usualPythons() {
        Stream<List<String>> onPath = Stream.of("python3", "python")
                .flatMap(name -> programs(pathFolders(), name))
                .map(List::of);
        return IS_WINDOWS ? Stream.concat(Stream.of(List.of("py", "-3")), onPath) : onPath;
    }

    private static Optional<String> runningJdk() {
        return programs(Stream.of(new File(System.getProperty("java.home"), "bin")), "java")
                .filter(java -> JDK_MODULES.stream()
                        .allMatch(module -> ModuleFinder.ofSystem().find(module).isPresent()))
                .findFirst();
    }

    private static Stream<String> otherJavas() {
        Stream<File> home = Stream.ofNullable(System.getenv("JAVA_HOME")).map(folder -> new File(folder, "bin"));
        Stream<File> onMac = Stream.ofNullable(new File("/Library/Java/JavaVirtualMachines").listFiles())
                .flatMap(Arrays::stream)
                .map(folder -> new File(folder, "Contents/Home/bin"));
        return programs(Stream.concat(Stream.concat(home, pathFolders()), onMac), "java");
    }

    /** The tracer is built for Java 11. */
    private static boolean isJdk(String java) {
        return answer(List.of(java), "--list-modules")
                .filter(modules -> JDK_MODULES.stream().allMatch(module -> modules.contains(module + "@")))
                .filter(modules -> !modules.contains("java.base@9") && !modules.contains("java.base@10"))
                .isPresent();
    }

    /** On macOS, /usr/bin holds only stubs, which may open a window that offers a download. */
    private static Stream<File> pathFolders() {
        Stream<String> path = Arrays.stream(
                Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1));
        return (IS_MAC ? Stream.concat(path.filter(folder -> !folder.equals("/usr/bin")), MAC_FOLDERS.stream()) : path)
                .map(folder -> new File(folder.replace("\"", "")))
                .filter(File::isAbsolute);
    }

    /** Java cannot tell that a program from the Microsoft Store is a file, so on Windows its folder is listed. */
    private static Stream<String> programs(Stream<File> folders, String name) {
        return folders.flatMap(folder -> IS_WINDOWS
                        ? Stream.ofNullable(folder.listFiles((parent, file) -> file.equalsIgnoreCase(name + ".exe")))
                                .flatMap(Arrays::stream)
                        : Stream.of(new File(folder, name)).filter(File::canExecute))
                .map(File::getPath);
    }

    /** What a command prints, if it succeeds. That must be short, since it is read only afterwards. */
    private static Optional<String> answer(List<String> program, String... arguments) {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                process.getOutputStream().close();
                return process.waitFor(SECONDS_TO_ANSWER, TimeUnit.SECONDS) && process.exitValue() == 0
                        ? Optional.of(new String(process.getInputStream().readAllBytes(), UTF_8))
                        : Optional.empty();
            } finally {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        } catch (IOException missing) {
            return Optional.empty();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
