package hanoi.program.run;

import static hanoi.program.run.Runs.ending;
import static hanoi.program.run.Runs.firstCall;
import static hanoi.program.run.Runs.python;
import static hanoi.program.run.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.program.trace.Variable;
import hanoi.solver.listing.CodeLanguage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PythonTracerTest {
    private static final String RECURSION = """
            def show(a, c):
                print(a, 'to', c)
            def hanoi(n, a, b, c):
                if n == 0:
                    return
                hanoi(n - 1, a, c, b)
                show(a, c)
                hanoi(n - 1, b, a, c)
            hanoi(int(input()), 'A', 'B', 'C')
            """;

    @Test
    void aLineIsAStepForEachCallAndForWhatItPrints() {
        Trace trace = run(python("""
                def count(n): return 1 + count(n - 1) if n else 0
                def unused(a, b):
                    pass
                total = count(1)
                print(count(0),
                      count(0))
                """));
        assertThat(Outline.withVariables(trace)).isEqualTo("""
                1 {}
                2 {}
                4 count(n=1) gives 1 {total=1}
                  1 count(n=0) gives 0 {n=1}
                    1 {n=0}
                5 count(n=0) gives 0 {total=1}
                  1 {n=0}
                6 count(n=0) gives 0 {total=1}
                  1 {n=0}
                6 prints 0 0 {total=1}
                """);
        assertThat(trace.uncalled()).singleElement().satisfies(function -> {
            assertThat(function.parameters()).containsExactly("a", "b");
            assertThat(function.header().number()).isEqualTo(2);
        });
    }

    @Test
    void gettersConstructorsComprehensionsAndLambdasAreSteppedOver() {
        assertThat(Outline.of(run(python("""
                class Pile:
                    def __init__(self):
                        print('new')
                        self.items = [1]
                    def pop(self):
                        return self.items.pop()
                    def __str__(self):
                        return 'pile'
                pile = Pile()
                print(pile, pile.pop(), [x for x in 'ab'], (lambda: 1)())
                down = lambda n: n and down(n - 1)
                down(1)
                """)))).isEqualTo("""
                1
                9 prints new
                10 prints pile 1 ['a', 'b'] 1
                11
                12 down(n=1) gives 0
                  11 down(n=0) gives 0
                    11
                """);
    }

    @Test
    void aRecursiveGeneratorIsOneCallThatPrintsWhereItYields() {
        assertThat(Outline.of(run(python("""
                def down(n):
                    if n:
                        yield from down(n - 1)
                        yield n
                for n in down(2):
                    print(n)
                """)))).isEqualTo("""
                1
                5 down(n=2)
                  2
                  3 down(n=1)
                    2
                    3 down(n=0)
                      2
                    4 prints 1
                  4 prints 2
                """);
    }

    @Test
    void aCaughtExceptionEndsItsCall() {
        assertThat(Outline.of(run(python("""
                def fail():
                    raise ValueError()
                try: fail()
                except ValueError: print('caught')
                """)))).isEqualTo("1\n3 fail()\n  2\n4 prints caught\n");
    }

    @Test
    void valuesAreShortAndRunNoneOfTheProgram() {
        Trace trace = run(python("""
                import collections, enum
                class Loud:
                    def __init__(self): self.name = 'A'
                    def __repr__(self): print('repr')
                    def __getattribute__(self, name): print('attribute')
                class Tray:
                    __slots__ = ['size']
                    def __init__(self): self.size = 2
                Peg = enum.Enum('Peg', 'LEFT')
                def take(a, b, c, d, e, f, g, h):
                    pass
                loop = []
                loop.append(loop)
                take(Loud(), [Tray()], Peg.LEFT, collections.deque([1]), {'A': (1, 2)}, object(), loop, list(range(999)))
                """));
        assertThat(trace.output()).isEmpty();
        List<Variable> arguments = firstCall(trace).arguments();
        assertThat(Outline.text(arguments.subList(0, 7)))
                .isEqualTo("a=Loud A, b=[Tray(2)], c=Peg.LEFT, d=[1], e={'A': (1, 2)}, f=object, g=[[[…]]]");
        assertThat(arguments.get(0).names()).containsExactly("A");
        assertThat(arguments.get(7).text()).endsWith(", …]").hasSizeLessThanOrEqualTo(120);
    }

    @Test
    void towersAreSeenThroughAStackClassThatReplacesItsList() {
        Trace trace = run(python("""
                class Stack:
                    def __init__(self, items): self.items = items
                class Tower:
                    def __init__(self, name, items): self.name, self.stack = name, Stack(items)
                    def move(self, log, spare, target):
                        target.stack.items = [self.stack.items.pop()]
                Tower('A', [2, 1]).move([], Tower('B', []), Tower('C', []))
                """));
        assertThat(trace.startTowers()).contains(List.of(List.of(2, 1), List.of(), List.of()));
        assertThat(Outline.of(trace)).endsWith("""
                7 move(self=Tower A, log=[], spare=Tower B, target=Tower C)
                  6 [[2], [], [1]]
                """);
        assertThat(firstCall(trace).arguments())
                .map(variable -> variable.tower().orElse(-1))
                .containsExactly(0, -1, 1, 2);
    }

    @Test
    void itReadsItsInputAndArgumentsAndPrintsUtf8() {
        Trace trace = run(python("""
                # coding: gbk
                import sys
                print(input('盘数：'), input('柱：'), sys.argv[1:])
                print('noise', file=sys.stderr)
                input('again? ')
                """), "4\n甲", "-n '乙 丙'");
        assertThat(trace.output()).isEqualTo("盘数：柱：4 甲 ['-n', '乙 丙']\nagain? ");
        assertThat(trace.readings()).containsExactly(new Trace.Reading(3, "4"), new Trace.Reading(5, "甲"));
        assertThat(ending(trace))
                .isEqualTo(
                        "error at 5: The program asked for more input than it was given: give all its answers as Input (--input).");
        assertThat(trace.ending().lackedInput()).isTrue();
    }

    @Test
    void aProgramThatKeepsAskingIsStopped() {
        Trace trace = run(python("""
                while True:
                    try: print(input('n? '))
                    except EOFError: print('again')
                """));
        assertThat(trace.output()).isEqualTo("n? 3\nn? ");
        assertThat(trace.ending().lackedInput()).isTrue();
    }

    @Test
    void itsFilesImportOneAnother() {
        SourceFile helper = new SourceFile("values.py", "def show(n):\n    print(n // 0)\n");
        Trace trace = run(new StudentProgram(
                CodeLanguage.PYTHON, List.of(new SourceFile("汉诺塔 1.py", "import values\nvalues.show(1)\n"), helper)));
        assertThat(firstCall(trace).header().file()).isEqualTo(helper);
        assertThat(trace.ending().where().orElseThrow().text()).isEqualTo("    print(n // 0)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            import sys; sys.exit(0)  | finished: The program ran to its end.
            import sys; sys.exit(2)  | error at 2: The program exited with 2, which means failure.
            import os; os._exit(1)   | error: The program ended abruptly
            if x = 1: pass           | not-compiled at 2: The program does not compile: invalid syntax
            print "A", x             | not-compiled at 2: This is Python 2
            raw_input()              | error at 2: This is Python 2: Python 3 has no raw_input.
            print(d)                 | error at 2: The program stopped with NameError: name 'd' is not defined.
            f = lambda: f(); f()     | too-deep at 2: The calls went more than 200 deep
            """)
    void eachEndingHasItsLineAndSentence(String line, String expected) {
        assertThat(ending(run(python("x = 1\n" + line + "\n")))).startsWith(expected);
    }

    @ParameterizedTest
    @CsvSource({"while True: pass", "time.sleep(600)", "10 ** 10 ** int(input() + '0')"})
    void aProgramThatTakesTooLongIsStoppedAtItsLine(String line) {
        Trace trace = run(python("import time; print('begun')\n" + line + "\n"), Runs.ONE_SECOND);
        assertThat(ending(trace))
                .isEqualTo("too-long at 2: The program was still running after 1 second, and was stopped.");
        assertThat(trace.output()).isEqualTo("begun\n");
    }

    @Test
    void aFloodIsStopped() {
        Trace trace = run(python("while True: print('A to C' * 9)\n"), Runs.FEW_LINES);
        assertThat(ending(trace)).isEqualTo("too-long at 1: The program printed more than 1 MB, and was stopped.");
        assertThat(trace.output()).hasSize(1_000_000);
    }

    @Test
    @DisabledOnOs(value = OS.MAC, disabledReason = "macOS does not enforce the limit")
    void memoryIsLimited() {
        assertThat(ending(run(python("big = bytearray(300 * 2**20)\n"))))
                .isEqualTo("error at 1: The program needed more than 256 MB of memory, and was stopped.");
    }

    @Test
    void theTraceHoldsEightDisks() {
        Trace trace = run(python(RECURSION), "8", "");
        assertThat(trace.isWhole()).isTrue();
        assertThat(Outline.of(trace).lines().filter(line -> line.contains("prints")))
                .hasSize(255);
    }

    @Test
    void pastItsLimitTheProgramGoesOnUntraced() {
        Trace trace = run(python(RECURSION), Runs.FEW_LINES);
        assertThat(trace.isWhole()).isFalse();
        assertThat(trace.output()).hasLineCount(7);
        assertThat(firstCall(trace).hasReturned()).isFalse();
        assertThat(Outline.of(trace).lines().filter(line -> line.contains("prints")))
                .hasSize(2);
        assertThat(ending(run(python(RECURSION.replace("n == 0", "n == 9")), Runs.FEW_LINES)))
                .startsWith("too-deep at 6");
    }

    @Test
    void workInAnotherThreadIsNotTraced() {
        Trace trace = run(python("""
                import threading
                def solve():
                    print('A to C')
                threading.Thread(target=solve).start()
                """));
        assertThat(trace.output()).isEqualTo("A to C\n");
        assertThat(trace.isWhole()).isFalse();
        assertThat(trace.uncalled()).isEmpty();
    }
}
