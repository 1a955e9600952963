package hanoi.solver.listing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** Runs many printed programs with one start of the compiler and one process, whose default encoding is ASCII. */
final class ProgramBatch {
    private static final String END = "end of program";

    private final Path folder;
    private final List<String> programs;

    ProgramBatch(Path folder, List<String> programs) {
        this.folder = folder;
        this.programs = programs;
    }

    /** What each program printed. */
    List<String> run(CodeLanguage language) throws IOException, InterruptedException {
        String output = switch (language) {
            case PYTHON -> python();
            case JAVA -> java();
            case C -> c();
            case CPP -> cpp();
            case JAVASCRIPT -> javaScript();
            case PSEUDOCODE -> throw new IllegalArgumentException("pseudocode cannot be run");
        };
        return List.of(output.replace("\r\n", "\n").split(END + "\n"));
    }

    private String python() throws IOException, InterruptedException {
        writeEach("p@.py", "");
        write("all.py", "import runpy, sys\n" + forEach("""
                sys.stdout.reconfigure(encoding="ascii")
                runpy.run_path("p@.py", run_name="__main__")
                print("END")
                """));
        return execute(System.getProperty("os.name").startsWith("Windows") ? "python" : "python3", "all.py");
    }

    private String javaScript() throws IOException, InterruptedException {
        writeEach("p@.js", "'use strict';\n");
        write("all.js", forEach("require('./p@.js'); console.log('END');\n"));
        return execute("node", "all.js");
    }

    private String java() throws IOException, InterruptedException {
        writeEach("p@/Hanoi.java", "package p@;\n");
        write(
                "All.java",
                "class All { public static void main(String[] args) { var out = System.out;\n"
                        + forEach("p@.Hanoi.main(args); System.setOut(out); out.println(\"END\");\n") + "} }");
        String[] options = {
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-cp",
            folder.toString(),
            folder.resolve("All.java").toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options))
                .isZero();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return execute(java, "-Dfile.encoding=US-ASCII", "-cp", ".", "All");
    }

    /** C has no namespaces, so macros give each program's global names a number. */
    private String c() throws IOException, InterruptedException {
        StringBuilder all = new StringBuilder();
        Pattern function = Pattern.compile("(?m)^(?:void|int) (\\w+)\\(");
        for (int i = 0; i < programs.size(); i++) {
            Set<String> globals = new TreeSet<>(List.of("Peg", "A", "B", "C", "D"));
            function.matcher(programs.get(i)).results().forEach(head -> globals.add(head.group(1)));
            for (String name : globals) {
                all.append("#define %s %s_%d\n".formatted(name, name, i));
            }
            all.append(programs.get(i));
            globals.forEach(name -> all.append("#undef ").append(name).append('\n'));
        }
        write("all.c", all + "int main(void) {\n" + forEach("main_@(); puts(\"END\");\n") + "}\n");
        return compileAndExecute("gcc", "-std=c99", "all.c");
    }

    private String cpp() throws IOException, InterruptedException {
        writeEach("p@.cpp", "");
        write(
                "all.cpp",
                "#include <iostream>\n#include <string>\n"
                        + forEach("namespace p@ {\n#include \"p@.cpp\"\n}\n")
                        + "int main() {\n" + forEach("p@::main(); std::cout << \"END\\n\";\n") + "}\n");
        return compileAndExecute("g++", "-std=c++11", "all.cpp");
    }

    private String compileAndExecute(String compiler, String standard, String file)
            throws IOException, InterruptedException {
        assertThat(execute(compiler, standard, "-Wall", "-Wextra", "-pedantic", "-o", "all.exe", file))
                .isEmpty();
        return execute(folder.resolve("all.exe").toString());
    }

    /** The text once for each program, with the program's number in place of @. */
    private String forEach(String text) {
        return IntStream.range(0, programs.size())
                .mapToObj(i -> text.replace("@", Integer.toString(i)).replace("END", END))
                .collect(Collectors.joining());
    }

    private void writeEach(String name, String firstLine) throws IOException {
        for (int i = 0; i < programs.size(); i++) {
            String number = Integer.toString(i);
            write(name.replace("@", number), firstLine.replace("@", number) + programs.get(i));
        }
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private String execute(String... command) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            return abort(command[0] + " is not installed, so its listings were not run");
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
