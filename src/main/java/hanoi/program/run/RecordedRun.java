package hanoi.program.run;

import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;

/** What a run left behind: the tracer's file of events, and the bytes that the program printed. */
public final class RecordedRun {
    /** Why Hanoi stopped a program. */
    enum Stop {
        NONE,
        TIME,
        OUTPUT
    }

    private final byte[] events;
    private final byte[] output;
    private final Stop stop;

    /** Of a program that was not stopped. */
    public RecordedRun(byte[] events, byte[] output) {
        this(events, output, Stop.NONE);
    }

    RecordedRun(byte[] events, byte[] output, Stop stop) {
        this.events = events;
        this.output = output;
        this.stop = stop;
    }

    byte[] events() {
        return events;
    }

    byte[] output() {
        return output;
    }

    /** A file of events that is cut short or garbled gives the trace up to that point. */
    public Trace trace(StudentProgram program) {
        return trace(program, Limits.USUAL);
    }

    Trace trace(StudentProgram program, Limits limits) {
        TraceEvents read = new TraceEvents(program, events);
        Endings endings = new Endings(read, stop, limits, output.length);
        PrintedText text = new PrintedText(output, endings.usefulOutput());
        CallTree calls = new CallTree(read, text);
        return new Trace(
                calls.root(),
                text.text(),
                read.readings().stream()
                        .map(reading -> new Trace.Reading(text.charactersIn(reading.bytes()), reading.text()))
                        .toList(),
                read.startTowers(),
                read.isWhole(),
                read.uncalled(),
                endings.ending());
    }
}
