package hanoi.export.marks;

import hanoi.check.submission.Submission;
import hanoi.export.FileType;
import hanoi.text.Language;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The forms in which the results can be written. */
public enum MarksFormat {
    /** A full report with the towers, which suits a single text. */
    FULL,
    TABLE,
    CSV,
    JSON;

    /** The form that the ending of {@code file} asks for, if it asks for one. */
    public static Optional<MarksFormat> ofEnding(Path file) {
        return Optional.ofNullable(
                Map.of("csv", CSV, "json", JSON, "jsonl", JSON).get(FileType.extension(file)));
    }

    public boolean isForMachines() {
        return this == CSV || this == JSON;
    }

    ReportPrinter printer(Writer out, Language language, List<Submission> submissions, boolean withPrograms)
            throws IOException {
        return switch (this) {
            case FULL -> new FullReportPrinter(out, language);
            case TABLE -> new TableReportPrinter(out, language, submissions);
            case CSV -> new CsvReportPrinter(out, withPrograms);
            case JSON -> new JsonReportPrinter(out, withPrograms);
        };
    }
}
