package hanoi.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.check.Report;
import hanoi.model.Phrase;
import hanoi.text.Language;
import hanoi.text.Words;
import java.io.IOException;

/** {@code check --json}: one object a line, in English whatever the language. */
final class JsonResults implements Results {
    private final Words words = Words.in(Language.ENGLISH);
    private final JsonGenerator json;

    JsonResults(Terminal terminal) throws IOException {
        json = new JsonFactory().setRootValueSeparator("").createGenerator(terminal.forMachines());
    }

    @Override
    public void add(String file, Report report) throws IOException {
        json.writeStartObject();
        json.writeStringField("file", file);
        json.writeStringField("verdict", report.verdict().id());
        json.writeStringField("moves", report.moves().length().toString());
        json.writeObjectField("line", Results.illegalLine(report).orElse(null));
        json.writeStringField("message", words.say(report.message()));
        json.writeStringField("reading", words.say(report.reading()));
        json.writeArrayFieldStart("notes");
        for (Phrase note : report.notes()) {
            json.writeString(words.say(note));
        }
        json.writeEndArray();
        json.writeStringField("puzzle", report.setup().puzzle().name());
        json.writeNumberField("disks", report.setup().puzzle().disks());
        json.writeStringField("position", report.end().toString());
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }
}
