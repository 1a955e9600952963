package hanoi.cli;

import hanoi.support.Message;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;

/** A command's standard input, output and error streams, with their encodings and the user's language. */
public record Terminal(
        InputStream in,
        OutputStream out,
        Charset outEncoding,
        PrintStream err,
        Charset errEncoding,
        Language language) {
    static Terminal ofSystem() {
        // Not System.out, which would hide a closed pipe and a full disk.
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                encoding("stdout", System.getProperties()),
                System.err,
                encoding("stderr", System.getProperties()),
                Language.ofSystem());
    }

    /**
     * Finds the encoding of {@code "stdout"} or {@code "stderr"}. Java 19 and later always report it, but earlier
     * versions do so only for a console. The default charset cannot be used, since from Java 18 it is UTF-8 whatever
     * the terminal uses.
     */
    static Charset encoding(String stream, Properties system) {
        String name = Stream.of(stream + ".encoding", "sun." + stream + ".encoding", "native.encoding")
                .map(system::getProperty)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("UTF-8");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            return StandardCharsets.UTF_8;
        }
    }

    Terminal withLanguage(Language other) {
        return new Terminal(in, out, outEncoding, err, errEncoding, other);
    }

    public Messages messages() {
        return Messages.in(language);
    }

    /** A writer for output that programs read, such as CSV and JSON. It is always UTF-8. */
    public Writer forMachines() {
        return new OutputStreamWriter(out, StandardCharsets.UTF_8);
    }

    /** A writer for output that people read, in the terminal's encoding where possible. */
    Writer forPeople() {
        return new OutputStreamWriter(out, usableEncoding(outEncoding));
    }

    public void print(List<String> lines) throws IOException {
        forPeople().append(String.join("\n", lines)).append('\n').flush();
    }

    void printError(Message message) {
        printStatus("hanoi: " + messages().get(message) + "\n");
    }

    void printStatus(String text) {
        err.writeBytes(text.getBytes(usableEncoding(errEncoding)));
        err.flush();
    }

    /**
     * Falls back to UTF-8 if {@code encoding} cannot write the user's language. Chinese in an ASCII locale would be all
     * question marks, whereas UTF-8 is readable in most terminals and files.
     */
    private Charset usableEncoding(Charset encoding) {
        return encoding.newEncoder().canEncode(language.nativeName()) ? encoding : StandardCharsets.UTF_8;
    }
}
