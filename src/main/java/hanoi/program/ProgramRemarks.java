package hanoi.program;

import hanoi.check.Report;
import hanoi.program.fault.Fault;
import hanoi.program.trace.Ending;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a row of the marks says about a program, beside the verdict on its moves. */
public record ProgramRemarks(CheckedProgram checked) {
    public boolean wasRun() {
        return checked.trace().ending().kind() != Ending.Kind.NOT_RUN;
    }

    /** A program that broke down, or never called its function, has not shown whether it is recursive. */
    public boolean isPlainlyNotRecursive() {
        boolean didItsWork = !checked.moves().isEmpty()
                || (checked.trace().ending().kind() == Ending.Kind.FINISHED
                        && checked.trace().uncalled().isEmpty());
        return didItsWork && !checked.isRecursive();
    }

    public boolean showsWhetherRecursive() {
        return checked.isRecursive() || isPlainlyNotRecursive();
    }

    /** The name of the file with the faulty line, if there are several that it could be. */
    public Optional<String> faultyFile() {
        return checked.fault()
                .filter(fault -> checked.program().files().size() > 1)
                .map(fault -> fault.line().file().name());
    }

    /** The fault's headline and its reason. */
    public Optional<Message> fault() {
        return checked.fault().map(fault -> Message.of("results.fault", headline(fault), fault.reason()));
    }

    /** The fault's reason, unless the report has given it, as it does for an error. */
    public Optional<Message> newReason() {
        Report report = checked.report();
        return checked.fault()
                .map(Fault::reason)
                .filter(reason ->
                        !reason.equals(report.message()) && !report.notes().contains(reason));
    }

    public Message headline(Fault fault) {
        return faultyFile()
                .map(file -> Message.of("results.fault.in", fault.headline(), file))
                .orElse(fault.headline());
    }

    public Optional<Message> recursion() {
        return Optional.of(Message.of("results.not-recursive")).filter(note -> isPlainlyNotRecursive());
    }

    /** Not every headline has the line's number, so that comes first. */
    public List<Message> all() {
        Optional<Message> blame = checked.fault()
                .map(fault -> Message.of(
                        "results.fault.row",
                        fault.line().number(),
                        newReason()
                                .flatMap(reason -> fault())
                                .orElse(Message.of("results.fault.short", headline(fault)))));
        return Stream.concat(blame.stream(), recursion().stream()).toList();
    }
}
