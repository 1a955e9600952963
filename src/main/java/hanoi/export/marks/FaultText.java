package hanoi.export.marks;

import hanoi.program.ProgramRemarks;
import hanoi.program.fault.Fault;
import hanoi.program.fault.Job;
import hanoi.program.trace.TracedCall;
import hanoi.text.AsciiTowers;
import hanoi.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A program's fault as lines of text: the line itself, why it is wrong, and what its call needed and asked for. */
record FaultText(Messages messages) {
    private static final int MAX_QUOTED_CHARACTERS = 200;

    List<String> lines(Fault fault, ProgramRemarks remarks) {
        String source = fault.line().text().strip();
        String quoted = source.codePointCount(0, source.length()) <= MAX_QUOTED_CHARACTERS
                ? source
                : source.substring(0, source.offsetByCodePoints(0, MAX_QUOTED_CHARACTERS)) + "...";
        List<String> lines = new ArrayList<>(List.of(
                messages.capitalised(remarks.headline(fault)),
                "  " + fault.line().number() + " | " + quoted));
        remarks.newReason().map(messages::capitalised).ifPresent(lines::add);
        if (!fault.rows().isEmpty()) {
            lines.add("");
            callOf(fault).ifPresent(call -> lines.add(messages.get("results.fault.call", call)));
            lines.addAll(table(fault.rows()));
        }
        return lines;
    }

    /** The call in which the fault first shows, such as {@code run(n=3, a='A')}. */
    static Optional<String> callOf(Fault fault) {
        return fault.call().filter(call -> !call.function().isEmpty()).map(FaultText::written);
    }

    private static String written(TracedCall call) {
        return call.arguments().stream()
                .map(argument -> argument.name() + "=" + argument.text())
                .collect(Collectors.joining(", ", call.function() + "(", ")"));
    }

    private List<String> table(List<Fault.Row> rows) {
        List<List<String>> table = new ArrayList<>();
        table.add(List.of(
                messages.get("results.fault.line"),
                messages.get("results.fault.needed"),
                messages.get("results.fault.asked"),
                ""));
        for (Fault.Row row : rows) {
            table.add(List.of(
                    row.line() == 0 ? "" : Integer.toString(row.line()),
                    written(row.needed()),
                    written(row.asked()),
                    messages.get(judgement(row))));
        }
        return table.stream().map(cells -> aligned(cells, table)).toList();
    }

    private static String aligned(List<String> cells, List<List<String>> table) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < cells.size(); column++) {
            int width = 0;
            for (List<String> row : table) {
                width = Math.max(width, AsciiTowers.columns(row.get(column)));
            }
            String cell = cells.get(column);
            line.append("  ").append(cell).append(" ".repeat(width - AsciiTowers.columns(cell)));
        }
        return line.toString().stripTrailing();
    }

    private static String judgement(Fault.Row row) {
        if (row.isRight()) {
            return "results.step.right";
        }
        if (row.line() == 0) {
            return "results.step.missing";
        }
        return row.needed().isEmpty() ? "results.step.extra" : "results.step.wrong";
    }

    private String written(Optional<Job> wanted) {
        return wanted.map(job -> messages.get(keyOf(job), job.disks(), job.from(), job.to()))
                .orElse("-");
    }

    private static String keyOf(Job job) {
        if (!job.isCall() || job.disks() == 1) {
            return "results.job.disk";
        }
        return job.disks() > 1 ? "results.job.disks" : "results.job.none";
    }
}
