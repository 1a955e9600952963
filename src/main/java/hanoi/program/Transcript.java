package hanoi.program;

import hanoi.program.trace.Trace;
import java.util.ArrayList;
import java.util.List;

/** What a program printed and read, line by line, as a terminal would have shown it. */
public final class Transcript {
    /**
     * One line.
     *
     * @param start how many characters had been printed before it
     * @param typed what the program read at its end, if anything
     */
    public record Line(int start, String printed, String typed) {}

    private final List<Line> lines = new ArrayList<>();

    public Transcript(Trace trace) {
        String output = trace.output();
        int start = 0;
        int reading = 0;
        while (start < output.length() || reading < trace.readings().size()) {
            int end = output.indexOf('\n', start) < 0 ? output.length() : output.indexOf('\n', start);
            if (reading < trace.readings().size()
                    && Math.min(trace.readings().get(reading).printed(), output.length()) <= end) {
                Trace.Reading read = trace.readings().get(reading++);
                end = Math.max(start, Math.min(end, read.printed()));
                lines.add(new Line(start, output.substring(start, end), read.text()));
                start = end;
            } else {
                lines.add(new Line(start, output.substring(start, end), ""));
                start = Math.min(end + 1, output.length());
            }
        }
    }

    List<Line> lines() {
        return lines;
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }

    /** The first {@code count} lines. */
    public List<Line> first(int count) {
        return lines.subList(0, Math.max(0, Math.min(count, lines.size())));
    }

    /** The last {@code most} lines that were there when {@code printed} characters had been printed. */
    public List<Line> upTo(int printed, int most) {
        int count = 0;
        while (count < lines.size() && lines.get(count).start() < printed) {
            count++;
        }
        return lines.subList(Math.max(0, count - most), count).stream()
                .map(line -> line.start() + line.printed().length() <= printed
                        ? line
                        : new Line(line.start(), line.printed().substring(0, printed - line.start()), ""))
                .toList();
    }
}
