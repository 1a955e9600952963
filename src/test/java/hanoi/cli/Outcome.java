package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.StartupOptions;
import hanoi.text.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What a call did, when run in process on an English system. Its output is read as UTF-8. */
record Outcome(int status, String out, String err, List<StartupOptions> windows) {
    /** Runs a line whose arguments hold no spaces, followed by any that do. */
    static Outcome of(String line, String... more) {
        return on(StandardCharsets.UTF_8, line, more);
    }

    static Outcome on(Charset encoding, String line, String... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<StartupOptions> windows = new ArrayList<>();
        Outcome outcome = with(out, windows::add, encoding, line, more);
        return new Outcome(outcome.status, out.toString(StandardCharsets.UTF_8), outcome.err, windows);
    }

    /** For tests that bring their own output or window. */
    static Outcome with(
            OutputStream out, Consumer<StartupOptions> window, Charset encoding, String line, String... more) {
        return with(InputStream.nullInputStream(), out, window, encoding, line, more);
    }

    /** With {@code input} piped in. */
    static Outcome fed(String input, String line, String... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Outcome outcome = with(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                out,
                startup -> {},
                StandardCharsets.UTF_8,
                line,
                more);
        return new Outcome(outcome.status, out.toString(StandardCharsets.UTF_8), outcome.err, List.of());
    }

    private static Outcome with(
            InputStream in,
            OutputStream out,
            Consumer<StartupOptions> window,
            Charset encoding,
            String line,
            String... more) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(in, out, encoding, new PrintStream(err, true, encoding), encoding, Language.ENGLISH);
        List<String> args = Stream.concat(
                        Arrays.stream(line.split(" ")).filter(arg -> !arg.isEmpty()), Arrays.stream(more))
                .toList();
        return new Outcome(Commands.run(args, window, terminal), "", err.toString(StandardCharsets.UTF_8), List.of());
    }

    /** The output of a command that must succeed, silently and with no window. */
    static String printed(String line, String... more) {
        Outcome outcome = of(line, more);
        assertThat(outcome.err).isEmpty();
        assertThat(outcome.status).isZero();
        assertThat(outcome.windows).isEmpty();
        return outcome.out;
    }
}
