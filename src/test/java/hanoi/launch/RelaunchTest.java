package hanoi.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.FILE;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs a jar that has only the launching code and a stand-in for the window. */
class RelaunchTest {
    private static final int STATUS = 7;

    @TempDir
    Path folder;

    /** Says how it was started, and stays open for as long as the file that it is given exists. */
    public static final class Window {
        private Window() {}

        public static void main(String[] args) throws InterruptedException {
            Relaunch.ifUnsuited(args, true).ifPresent(System::exit);
            System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments() + " " + List.of(args));
            while (new File(args[0]).exists()) {
                Thread.sleep(50);
            }
            System.exit(STATUS);
        }
    }

    private Path jar;
    private Path open;
    private Path cache;

    @BeforeEach
    void makeJar() throws IOException {
        jar = folder.resolve("a window.jar");
        open = folder.resolve("is open");
        cache = folder.resolve(System.getProperty("os.name").startsWith("Mac") ? "Library/Caches/hanoi" : "hanoi");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Window.class.getName());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (String name : List.of(
                    "Relaunch.class",
                    "Relaunch$1.class",
                    "Relaunch$EndWithParent.class",
                    "ClassArchive.class",
                    "RelaunchTest$Window.class",
                    "window.options")) {
                out.putNextEntry(new JarEntry("hanoi/launch/" + name));
                try (InputStream in = Relaunch.class.getResourceAsStream(name)) {
                    in.transferTo(out);
                }
            }
        }
    }

    private Process launch(String option) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                option,
                "-Duser.home=" + folder,
                "-jar",
                jar.toString(),
                open.toString());
        builder.environment().keySet().removeIf(name -> name.contains("JAVA_") && name.endsWith("OPTIONS"));
        builder.environment().putAll(Map.of("XDG_CACHE_HOME", folder.toString(), "LOCALAPPDATA", folder.toString()));
        return builder.redirectErrorStream(true).start();
    }

    private String howItRan(String option) throws IOException, InterruptedException {
        Process process = launch(option);
        String said = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
        assertThat(process.waitFor()).as(said).isEqualTo(STATUS);
        return said;
    }

    @Test
    void theWindowGetsItsOptionsAndTheUsersPropertiesAndArguments() throws Exception {
        assertThat(howItRan("-Dglass.gtk.uiScale=2"))
                .contains(Relaunch.windowOptions())
                .contains("-Dglass.gtk.uiScale=2", "is open]");
    }

    @Test
    void aUserWhoSetsUpJavaIsLeftInCharge() throws Exception {
        assertThat(howItRan("-Xmx99m")).contains("-Xmx99m").doesNotContain("-Dhanoi.window");
    }

    @Test
    void aCacheThatCannotBeWrittenCostsOnlyTheArchive() throws Exception {
        Files.createDirectories(cache.getParent());
        Files.writeString(cache, "a file in the folder's place");

        assertThat(howItRan("-Da=b")).contains("-Dhanoi.window").doesNotContain("Class", "Archive");
    }

    @Test
    @Timeout(120)
    void theFirstLaunchMakesAnArchiveForTheNextAndRemovesOldOnes() throws Exception {
        Path old = Files.createFile(Files.createDirectories(cache).resolve("classes-0.jsa"));
        Files.createFile(open);
        Process first = launch("-Da=b");
        while (Files.exists(old)) {
            Thread.sleep(50);
        }
        Files.delete(open);
        assertThat(first.waitFor()).isEqualTo(STATUS);

        assertThat(cache.toFile().listFiles()).singleElement(FILE).isNotEmpty();
        assertThat(howItRan("-Da=b")).contains("-XX:SharedArchiveFile=" + cache);
    }

    @Test
    @Timeout(120)
    void theWindowEndsWhenItsParentIsKilled() throws Exception {
        Files.createFile(open);
        Process parent = launch("-Da=b");
        assertThat(parent.inputReader().readLine()).contains("-Dhanoi.child");
        ProcessHandle window = parent.children().findFirst().orElseThrow();

        parent.toHandle().destroyForcibly();

        // One that has ended but is not yet reaped still counts as alive, and has no command.
        while (window.isAlive() && window.info().command().isPresent()) {
            Thread.sleep(50);
        }
        assertThat(open).exists();
    }
}
