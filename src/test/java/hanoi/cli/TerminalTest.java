package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest {
    private static final Charset GBK = Charset.forName("GBK");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "solve --help",
                "show --at 2",
                "solve --format towers",
                "show --at 9",
                "show --json --at 2",
                "solve --lang zh",
                "slove --lang zh"
            })
    void nothingIsLostInAnAsciiLocale(String line) {
        assertThat(Outcome.on(StandardCharsets.US_ASCII, line)).isEqualTo(Outcome.of(line));
    }

    @Test
    void textIsInTheTerminalsEncodingAndMachineFormatsAreNot() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        Outcome.with(out, startup -> {}, GBK, "solve -n 1 --lang zh");

        assertThat(out.toString(GBK)).isEqualTo("盘 1 由 A 移至 C\n");
        assertThat(Outcome.on(GBK, "solve -n 1 --format pairs --pegs 甲,乙,丙").out())
                .isEqualTo("甲 丙\n");
    }

    @Test
    void theMostSpecificPropertyNamesTheEncoding() {
        Properties system = new Properties();
        system.setProperty("file.encoding", "UTF-8");
        system.setProperty("native.encoding", "GBK");
        assertThat(Terminal.encoding("stdout", system)).isEqualTo(GBK);

        system.setProperty("sun.stdout.encoding", "ISO-8859-1");
        assertThat(Terminal.encoding("stdout", system)).isEqualTo(StandardCharsets.ISO_8859_1);

        system.setProperty("stdout.encoding", "no such encoding");
        assertThat(Terminal.encoding("stdout", system)).isEqualTo(StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Broken pipe", "The pipe is being closed", "断开的管道"})
    void aClosedPipeEndsAnEndlessListQuietly(String message) {
        Outcome outcome = failingWith(message, "solve -n 64 --limit all");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"count", "solve", "show", "show --json", "--help"})
    void aFullDiskIsReported(String line) {
        Outcome outcome = failingWith("No space left on device", line);

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).isEqualTo("hanoi: the output could not be written: No space left on device\n");
    }

    private static Outcome failingWith(String message, String line) {
        OutputStream out = new OutputStream() {
            @Override
            public void write(int unused) throws IOException {
                throw new IOException(message);
            }
        };
        return Outcome.with(out, startup -> {}, StandardCharsets.UTF_8, line);
    }
}
