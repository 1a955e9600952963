package hanoi.cli;

import hanoi.support.ProgressListener;
import hanoi.text.AsciiTowers;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;

/** Counts the programs that have run, on one line of standard error that is rewritten. It is silent unless that is a terminal. */
final class ProgressLine implements ProgressListener, AutoCloseable {
    private final Terminal terminal;
    private final int programs;
    private final boolean isSeen;
    private String shown = "";

    ProgressLine(Terminal terminal, int programs, boolean isSeen) {
        this.terminal = terminal;
        this.programs = programs;
        this.isSeen = isSeen;
    }

    /** Linux says where the stream leads. Elsewhere Java 17 names its encoding only for a terminal, and later ones can only guess. */
    static boolean errorsGoToTerminal() {
        try {
            return Path.of("/proc/self/fd/2").toRealPath().toString().matches("/dev/(pts/|tty).*");
        } catch (IOException notLinux) {
            return System.getProperty("sun.stderr.encoding") != null
                    || (System.getProperty("stderr.encoding") != null && hasConsole());
        }
    }

    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        return System.console() != null;
    }

    @Override
    public void report(double fraction) {
        show(terminal.messages().get("results.progress", Math.round(fraction * programs), programs));
    }

    /** A writer to {@code out} that takes this line away before it prints, since both may be on one screen. */
    Writer above(Writer out) {
        return new Writer() {
            private final StringWriter pending = new StringWriter();

            @Override
            public void write(char[] text, int start, int length) {
                pending.write(text, start, length);
            }

            @Override
            public void flush() throws IOException {
                print(pending.toString(), out);
                pending.getBuffer().setLength(0);
            }

            @Override
            public void close() throws IOException {
                flush();
            }
        };
    }

    private synchronized void print(String text, Writer out) throws IOException {
        show("");
        out.append(text).flush();
    }

    private synchronized void show(String text) {
        if (isSeen && !text.equals(shown)) {
            terminal.printStatus("\r" + " ".repeat(AsciiTowers.columns(shown)) + "\r" + text);
            shown = text;
        }
    }

    @Override
    public void close() {
        show("");
    }
}
