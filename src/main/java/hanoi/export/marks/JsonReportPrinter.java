package hanoi.export.marks;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.check.Report;
import hanoi.program.CheckedProgram;
import hanoi.program.ProgramRemarks;
import hanoi.program.fault.Fault;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.Writer;

/** {@code check --json}: one JSON object per file, each on its own line, always in English. */
final class JsonReportPrinter implements ReportPrinter {
    private final JsonGenerator json;
    private final boolean withPrograms;

    JsonReportPrinter(Writer out, boolean withPrograms) throws IOException {
        this.withPrograms = withPrograms;
        json = new JsonFactory().setRootValueSeparator("").createGenerator(out);
    }

    @Override
    public void add(MarkedRow row, Notation notation) throws IOException {
        Report report = row.report();
        Messages messages = new Messages(Language.ENGLISH, notation);
        json.writeStartObject();
        json.writeStringField("file", row.file());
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
        if (row.program().isPresent()) {
            writeProgram(row.program().get(), messages);
        } else if (withPrograms) {
            json.writeNullField("program");
        }
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    private void writeProgram(CheckedProgram checked, Messages messages) throws IOException {
        json.writeObjectFieldStart("program");
        json.writeStringField("language", checked.program().language().id());
        json.writeStringField("ended", checked.trace().ending().kind().id());
        json.writeBooleanField("recursive", checked.isRecursive());
        if (checked.fault().isPresent()) {
            Fault fault = checked.fault().get();
            ProgramRemarks remarks = new ProgramRemarks(checked);
            json.writeObjectFieldStart("fault");
            json.writeNumberField("line", fault.line().number());
            json.writeStringField("call", FaultText.callOf(fault).orElse(null));
            json.writeStringField("message", messages.get(remarks.fault().orElseThrow()));
            if (remarks.faultyFile().isPresent()) {
                json.writeStringField("file", remarks.faultyFile().get());
            }
            json.writeEndObject();
        } else {
            json.writeNullField("fault");
        }
        json.writeEndObject();
    }
}
