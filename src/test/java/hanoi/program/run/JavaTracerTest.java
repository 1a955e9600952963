package hanoi.program.run;

import static hanoi.program.run.Runs.ending;
import static hanoi.program.run.Runs.firstCall;
import static hanoi.program.run.Runs.java;
import static hanoi.program.run.Runs.javaMain;
import static hanoi.program.run.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.solver.listing.CodeLanguage;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaTracerTest {
    private static final String RECURSION = """
            public class hanoi {
                static void show(char a, char c) {
                    System.out.println(a + " to " + c);
                }
                static void solve(int n, char a, char b, char c) {
                    if (n == 0) return;
                    solve(n - 1, a, c, b);
                    show(a, c);
                    solve(n - 1, b, a, c);
                }
                public static void main(String[] args) {
                    solve(new java.util.Scanner(System.in).nextInt(), 'A', 'B', 'C');
                }
            }
            """;

    @Test
    void onlyItsOwnFunctionsAreCalls() {
        Trace trace = run(java("""
                class Main {
                    int size = 2;
                    int size() { return size; }
                    public String toString() { System.out.print("text "); return "main"; }
                    static long count(int n) { return n == 0 ? 0 : 1 + count(n - 1); }
                    static void down(int n) { while (n > 0) n--; }
                    static void fail() { throw new IllegalStateException(); }
                    void unused(int a, int b) {}
                    public static void main(String[] args) {
                        long total = count(1);
                        System.out.println(new Main().toString()
                                + new Main().size());
                        java.util.List.of(1, 2).forEach(n -> System.out.println(n));
                        try { fail(); }
                        catch (RuntimeException e) { down(1); }
                        switch ((int) total) { case 1: case 2: case 3: total += 1000; }
                    }
                }
                """));
        assertThat(Outline.of(trace)).isEqualTo("""
                10 count(n=1) gives 1
                  5 count(n=0) gives 0
                    5
                11 prints text main2
                13 prints 1|2
                14 fail()
                  7
                15 down(n=1)
                  6
                  6
                16
                """);
        assertThat(Outline.text(trace.root().orElseThrow().steps().get(0).variables()))
                .isEqualTo("args=[], total=1");
        assertThat(trace.uncalled()).map(Trace.Function::name).containsExactly("unused");
        assertThat(trace.root().orElseThrow().hasReturned()).isTrue();
    }

    @Test
    void everyKindOfListMayBeATower() {
        Trace trace = run(java("""
                import java.util.*;
                class Main {
                    enum Peg { LEFT }
                    record Tray(int size) {}
                    static class Pile { List<Tray> trays = new ArrayList<>(List.of(new Tray(4))); }
                    static void move(Deque<Integer> a, List<Integer> b, Stack<Integer> c) {
                        c.push(a.pop());
                    }
                    static void show(Pile a, Peg b, String c, int[] d, Object e, Object f) {}
                    public static void main(String[] args) {
                        Deque<Integer> first = new ArrayDeque<>(List.of(2));
                        first.push(1);
                        move(first, new LinkedList<>(List.of(3)), new Stack<>());
                        show(new Pile(), Peg.LEFT, "甲\\n", new int[] {1}, new Random(), null);
                    }
                }
                """));
        assertThat(trace.startTowers()).contains(List.of(List.of(1, 2), List.of(3), List.of()));
        assertThat(Outline.of(trace)).contains("""
                13 move(a=[1, 2], b=[3], c=[])
                  7 [[2], [3], [1]]
                14 show(a=Pile [Tray(4)], b=LEFT, c="甲\\n", d=[1], e=Random, f=null)
                """);
    }

    @Test
    void severalFilesInAPackageReadInputAndArguments() {
        SourceFile helper = new SourceFile("Asker.java", """
                package week4;
                class Asker {
                    static java.util.Scanner in = new java.util.Scanner(System.in);
                    static String ask(String prompt) {
                        System.out.print(prompt);
                        return in.nextLine();
                    }
                }
                """);
        SourceFile main = new SourceFile("作业 (1).java", """
                package week4;
                public class 汉诺塔 {
                    public static void main(String[] args) {
                        System.out.println(Asker.ask("盘数：") + Asker.ask("柱：") + args[0]);
                        System.err.println("noise");
                        Asker.ask("again? ");
                    }
                }
                """);
        Trace trace = run(new StudentProgram(CodeLanguage.JAVA, List.of(main, helper)), "4\n甲", "'乙 丙'");
        assertThat(trace.output()).isEqualTo("盘数：柱：4甲乙 丙\nagain? ");
        assertThat(trace.readings()).containsExactly(new Trace.Reading(3, "4"), new Trace.Reading(5, "甲"));
        assertThat(firstCall(trace).header().file()).isEqualTo(helper);
        assertThat(firstCall(trace).result()).contains("\"4\"");
        assertThat(trace.ending().where().orElseThrow().text()).contains("in.nextLine()");
        assertThat(trace.ending().lackedInput()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.exit(0);                  | finished: The program ran to its end.
            System.exit(2);                  | error at 2: The program exited with 2, which means failure.
            int n = d;                       | not-compiled at 2: The program does not compile: cannot find symbol, variable d.
            int n = 1 / args.length;         | error at 2: The program stopped with ArithmeticException: / by zero.
            main(args);                      | too-deep at 2: The calls went more than 200 deep
            byte[] big = new byte[300 << 20]; | error at 2: The program needed more than 256 MB
            """)
    void eachEndingHasItsLineAndSentence(String line, String expected) {
        assertThat(ending(run(javaMain(line)))).startsWith(expected);
    }

    @Test
    void aProgramWithNoMainStillListsItsFunctions() {
        Trace trace = run(java("class Main { static void solve(int n) {} }"));
        assertThat(ending(trace)).startsWith("error: The program has nowhere to start");
        assertThat(trace.uncalled()).map(Trace.Function::name).containsExactly("solve");
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_25)
    void mainMayStandAlone() {
        assertThat(Outline.of(run(java("void main() {\n IO.println(1);\n}")))).isEqualTo("2 prints 1\n");
    }

    @ParameterizedTest
    @CsvSource({"while (true) {}", "Thread.sleep(600_000);"})
    void aProgramThatTakesTooLongIsStoppedAtItsLine(String line) {
        assertThat(ending(run(javaMain(line), new Limits(Duration.ofSeconds(2), 200, 256, 32, 20, 20))))
                .isEqualTo("too-long at 2: The program was still running after 2 seconds, and was stopped.");
    }

    @Test
    void theTraceHoldsEightDisks() {
        Trace trace = run(java(RECURSION), "8", "");
        assertThat(trace.isWhole()).isTrue();
        assertThat(Outline.of(trace).lines().filter(line -> line.contains("prints")))
                .hasSize(255);
    }

    @Test
    void pastItsLimitTheProgramGoesOnUntraced() {
        Trace trace = run(java(RECURSION), Runs.FEW_LINES);
        assertThat(ending(trace)).startsWith("finished");
        assertThat(trace.isWhole()).isFalse();
        assertThat(trace.output()).hasLineCount(7);
        assertThat(ending(run(java(RECURSION.replace("n == 0", "n == 9")), Runs.FEW_LINES)))
                .startsWith("too-deep at 7");
    }

    @Test
    void anOverflowIsAtTheCallThatPiledUpAndNotWhereTheStackRanOut() {
        String printsForEver = RECURSION.replace("solve(n - 1, b, a, c)", "solve(n, b, a, c)");
        assertThat(ending(run(java(printsForEver), Runs.FEW_LINES))).startsWith("too-deep at 9");
    }
}
