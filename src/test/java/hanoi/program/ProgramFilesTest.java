package hanoi.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.BadInputException;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "GBK, false"})
    void aSourceIsReadAsItWasSaved(String encoding, boolean withMark) throws IOException {
        String text = "# 汉诺塔：把所有的盘子从第一根柱子移动到第三根柱子\nprint('请输入盘子的个数')\n";
        Path file = Files.writeString(
                folder.resolve("Hanoi (1).PY"),
                (withMark ? "\uFEFF" : "") + text.replace("\n", "\r\n"),
                Charset.forName(encoding));
        assertThat(ProgramFiles.read(file, Optional.empty()))
                .isEqualTo(new StudentProgram(CodeLanguage.PYTHON, List.of(new SourceFile("Hanoi (1).PY", text))));
    }

    @Test
    void anEmptySourceIsAProgram() throws IOException {
        assertThat(namesFrom(write("empty.py", ""))).containsExactly("empty.py");
    }

    @Test
    void aSourceAtTheLimitIsRead() throws IOException {
        String text = "class A { String s = \"" + "\\n".repeat(131_000) + "\"; }";
        assertThat(namesFrom(write("A.java", text + " ".repeat((256 << 10) - text.length()))))
                .containsExactly("A.java");
    }

    @Test
    void whatIsNoSourceIsRefusedWithTheReason() throws IOException {
        assertRefused(write("big.py", "#".repeat((256 << 10) + 1)), "larger than 256 KiB");
        assertRefused(write("Word.java", "PK\3\4\24\0\6\0\10\0\0\0!\0 word/document.xml"), "not a text file");
        assertRefused(write("hanoi.c", "int main() {}"), "Only .py and .java");
        assertRefused(folder.resolve("gone.py"), "no such file");
    }

    @Test
    void pythonTakesAlongOnlyWhatItImports() throws IOException {
        write("towers.py", "from stack import Stack\n");
        write("stack.py", "import main\n");
        write("other.py", "");
        assertThat(namesFrom(write("main.py", "import sys, towers as t\n# import other\ns = '''\nimport other\n'''\n")))
                .containsExactly("main.py", "towers.py", "stack.py");
    }

    @Test
    void javaTakesAlongOnlyWhatItNamesAndLacks() throws IOException {
        write("Tower.java", "class Tower { Tray top; }");
        write("Parts.java", "class Tray {}");
        write("Job.java", "class Job {}");
        write("Other.java", "class Other {}");
        write("li_Stack.java", "class Stack {}");
        Path main = write(
                "Hanoi (1).java",
                "import java.util.*; class Hanoi { class Job {} Job j; Tower t; Stack<Job> s; String n = \"Other\"; }");
        assertThat(namesFrom(main)).containsExactly("Hanoi (1).java", "Tower.java", "Parts.java");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print('A -> C')",
                "print \"A -> C\"",
                "a: list = [1]\nb: list = []\nc: list = []\nprint(a, b, c)",
                "def h(n,a,b,c):\n\tif n: h(n-1,a,c,b); print(a,'->',c); h(n-1,b,a,c)",
                "  def h(n):\r\n    pass",
                "for m in ['AB', 'AC', 'BC']: print(m)",
                "h = lambda n, a, b, c: h(n-1, a, c, b) + [a + c] + h(n-1, b, a, c) if n else []",
                "'''\nMove A to B\nMove A to C\nMove B to C\n'''\nprint(__doc__)",
                "def h(n):\n    end = 1\n    return\n# Output:\n# A -> B\n# A -> C\n# B -> C"
            })
    void shortPythonIsAProgram(String text) {
        assertThat(ProgramFiles.pasted(text).map(StudentProgram::name)).contains("program.py");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "class T { public static void main(String[] a) { System.out.println(1); } } | T.java",
                "class Tower {} public class Game {} | Game.java",
                "void main() { IO.println(1); } | Main.java",
                "static void hanoi(int n, char a) { hanoi(n - 1, a); } | Main.java"
            })
    void shortJavaIsAProgram(String text, String name) {
        assertThat(ProgramFiles.pasted(text).map(StudentProgram::name)).contains(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "A -> C",
                "hanoi(2, 'A', 'B', 'C')\n  move(A, B)",
                "print A -> C",
                "class Hanoi: 3 disks\n{\"from\": \"A\", \"to\": \"C\"}",
                "A -> C\nTraceback (most recent call last):\n  File \"h.py\", line 2, in <module>\n    print(x)\nNameError",
                "H.java:3: error: ';' expected\n    System.out.println(1)\n1 error",
                "def h(n):\n    print(n)\nA -> B\nA -> C\nB -> C",
                "def h(n):\n    print(n)\nMove 1 (disk 1): A -> B\nMove 2 (disk 2): A -> C\nMove 3 (disk 1): B -> C",
                "def h(n):\n    print(n)\n('A', 'B')\n('A', 'C')\n('B', 'C')",
                "#include <stdio.h>\nstatic void h(int n) { }"
            })
    void outputIsNoProgram(String text) {
        assertThat(ProgramFiles.pasted(text)).isEmpty();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static List<String> namesFrom(Path file) {
        return ProgramFiles.read(file, Optional.empty()).files().stream()
                .map(SourceFile::name)
                .toList();
    }

    private static void assertRefused(Path file, String reason) {
        assertThatThrownBy(() -> ProgramFiles.read(file, Optional.empty()))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(Messages.in(Language.ENGLISH).get(e.message()))
                                .contains(file.toString(), reason));
    }
}
