package hanoi.export.marks;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.check.Report;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.Writer;

/** {@code check --json}: one JSON object per file, each on its own line, always in English. */
final class JsonReportPrinter implements ReportPrinter {

    private final JsonGenerator json;

    JsonReportPrinter(Writer out) throws IOException {
        json = new JsonFactory().setRootValueSeparator("").createGenerator(out);
    }

    @Override
    public void add(String file, Report report, Notation notation) throws IOException {
        Messages messages = new Messages(Language.ENGLISH, notation);
        json.writeStartObject();
        json.writeStringField("file", file);
        json.writeStringField("verdict", report.verdict().id());
        json.writeStringField("moves", report.moves().length().toString());
        json.writeObjectField("line", ReportPrinter.illegalLine(report).orElse(null));
        json.writeStringField("message", messages.get(report.message()));
        json.writeStringField("reading", messages.get(report.reading()));
        json.writeArrayFieldStart("notes");
        for (Message note : report.notes()) {
            json.writeString(messages.get(note));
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
