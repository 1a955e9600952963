package hanoi.check.judge;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.parse.Headings;
import hanoi.check.parse.ParsedOutput;
import hanoi.check.parse.StatedCount;
import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Judges a text that may hold several attempts, such as those for 1, 2 and 3 disks. The text gets the worst of their verdicts.
 */
public record Attempts(ParsedOutput output, Assignment assignment, ProgressListener progress) {
    private static final int MAX_ATTEMPTS = 1000;

    /** Takes whether the assignment's puzzle came from the text's first line. */
    public Report judge(boolean fromHeader) {
        Game all = Game.of(output.moves());
        List<Integer> starts = starts(all);
        if (starts.size() == 1) {
            return judge(all, output.statedCount(), assignment, fromHeader);
        }
        // Unless every attempt has a count above it, the counts may be in a banner or in footers.
        boolean counted = starts.stream()
                .allMatch(start -> output.moves().headings().countAbove(start).isPresent());
        List<Game> attempts = IntStream.range(0, starts.size())
                .mapToObj(i -> all.part(starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : all.size()))
                .toList();
        List<Report> reports =
                attempts.stream().map(attempt -> judgeAttempt(attempt, counted)).toList();
        Optional<Setup> asked = assignment.setup();
        Predicate<Report> isAsked = report ->
                asked.isEmpty() || disksOf(report) == asked.get().puzzle().disks();
        Report worst = Collections.max(
                reports,
                Comparator.comparing(Report::verdict)
                        .thenComparing(isAsked::test)
                        .thenComparing(report -> report.verdict().passes() ? disksOf(report) : 0));
        if (worst.verdict().compareTo(Verdict.UNFINISHED) < 0
                && reports.stream().noneMatch(isAsked)) {
            Setup missing = asked.orElseThrow();
            Message message = Message.of(
                    "judged.runs.missing",
                    attempts.size(),
                    reports.stream().map(Attempts::disksOf).distinct().toList(),
                    missing.puzzle().disks());
            return Report.unreadable(message, worst.reading(), missing).with(Verdict.UNFINISHED, message);
        }
        int index = reports.indexOf(worst);

        String key = worst.verdict().passes() ? "judged.runs.pass" : "judged.runs";
        return worst.with(
                worst.verdict(),
                Message.of(key, attempts.size(), index + 1, attempts.get(index).line(0), worst.message()));
    }

    private static int disksOf(Report report) {
        return report.setup().puzzle().disks();
    }

    private Report judgeAttempt(Game attempt, boolean counted) {
        Optional<StatedCount> count =
                output.moves().headings().countAbove(attempt.first()).filter(stated -> counted);
        return judge(attempt, count, assignment.withAnySize(), false);
    }

    /**
     * Where the pegs' names allow several orders, there is a verdict only if all of them agree. But if any target will
     * do, so will any order, and the one that gets furthest is taken.
     */
    private Report judge(Game attempt, Optional<StatedCount> count, Assignment task, boolean fromHeader) {
        Function<PlayedAttempt, Report> report =
                played -> new Judge(played, count, played.describeReading(fromHeader), progress).report();
        List<List<String>> orders = output.pegOrders();
        PlayedAttempt best = new PlayedAttempt(output, attempt, count, orders.get(0), task, progress);
        boolean anyOrder = task.anyTarget() && best.asked.target().isPresent();
        if (anyOrder && best.asked.puzzle().rules().linksAllPegs()) {
            return report.apply(best);
        }
        for (List<String> order : orders.subList(1, orders.size())) {
            PlayedAttempt other = new PlayedAttempt(output, attempt, count, order, task, progress);
            if (anyOrder) {
                best = other.result.moveCount() > best.result.moveCount() ? other : best;
            } else if (!best.agreesWith(other)) {
                Message reason = Message.of(
                        "unread.orders",
                        String.join(",", best.pegOrder),
                        Message.of("verdict." + report.apply(best).verdict().id()),
                        String.join(",", order),
                        Message.of("verdict." + report.apply(other).verdict().id()));
                return Report.unreadable(reason, best.describeReading(fromHeader), best.asked)
                        .withPrinted(best.printed());
            }
        }
        return report.apply(best);
    }

    /**
     * The index of each attempt's first move. An attempt begins only after a break, which is a wider gap than the text's usual
     * one between moves. Traces and wrapped lines make breaks too, so the moves must bear it out.
     */
    private List<Integer> starts(Game all) {
        Headings headings = output.moves().headings();
        int usualGap = IntStream.range(1, all.size())
                .map(i -> all.line(i) - all.line(i - 1))
                .min()
                .orElse(0);
        BitSet breaks = new BitSet();
        IntStream.range(1, all.size())
                .filter(i -> all.line(i) - all.line(i - 1) > usualGap)
                .forEach(breaks::set);
        IntPredicate beginsLikeFirst =
                i -> all.mayTake(i, 1) && all.move(i).from().equals(all.move(0).from());
        boolean mostBeginAttempts = 2 * breaks.stream().filter(beginsLikeFirst).count() >= breaks.cardinality();
        List<Integer> starts = new ArrayList<>(List.of(0));
        int firstIllegal = breaks.isEmpty() ? all.size() : firstIllegal(all, 0);
        if (firstIllegal == all.size()) {
            return starts;
        }
        for (int i = breaks.nextSetBit(0); i >= 0; i = breaks.nextSetBit(i + 1)) {
            boolean headed = headings.isAbove(i);
            // Read as more of the old game, a new attempt breaks a rule as soon as no peg is free.
            boolean oldGameEnds = firstIllegal < Math.min(all.size(), i + assignment.pegCount() - 1);
            boolean begins = mostBeginAttempts
                    ? headed || (oldGameEnds && beginsLikeFirst.test(i))
                    : oldGameEnds
                            && firstIllegal >= i
                            && (headed || beginsLikeFirst.test(i))
                            && isComplete(all.part(starts.get(starts.size() - 1), i));
            // Without a heading, a lone last move is one too many, and a lone first one may be a title.
            boolean isLone = i == all.size() - 1 || (i == 1 && all.line(1) == all.line(0) + 1);
            if (begins && (headed || !isLone)) {
                if (starts.size() == MAX_ATTEMPTS) {
                    throw new BadInputException("unread.runs", MAX_ATTEMPTS);
                }
                starts.add(i);
                firstIllegal = firstIllegal(all, i);
            }
        }
        return starts;
    }

    /** Where a game that begins at {@code start} goes wrong, however many disks it has and whichever pegs are joined. */
    private int firstIllegal(Game all, int start) {
        Setup largest = assignment.withAnySize().setupFor(Integer.MAX_VALUE);
        Peg from = all.move(start).from();
        Puzzle puzzle = (largest.target().isPresent() ? new Endpoints(from, from).setup(largest) : largest).puzzle();
        Puzzle free = new Puzzle(
                puzzle.name(), Rules.allLinked(assignment.pegCount()), puzzle.sizes(), puzzle.start(), puzzle.goal());
        return start + all.part(start, all.size()).play(free, progress).moveCount();
    }

    private boolean isComplete(Game attempt) {
        return judgeAttempt(attempt, false).verdict().isSound();
    }
}
