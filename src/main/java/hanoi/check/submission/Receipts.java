package hanoi.check.submission;

import hanoi.support.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Blackboard adds a receipt, {@code title_student_attempt_date.txt}, to the files of each attempt, which are called
 * {@code title_student_attempt_date_file}.
 */
final class Receipts {
    private static final String ATTEMPT = "(.+_attempt_\\d{4}(?:-\\d\\d){5})";
    private static final Pattern RECEIPT = Pattern.compile(ATTEMPT + "\\.txt");
    private static final Pattern WORK = Pattern.compile(ATTEMPT + "_");

    private Receipts() {}

    /** A receipt with no work beside it stays, with a problem, so that its student still has a row. */
    static List<Submission> removeFrom(List<Submission> rows) {
        Set<String> attemptsWithWork = rows.stream()
                .map(row -> WORK.matcher(row.name()))
                .filter(Matcher::lookingAt)
                .map(work -> work.group(1))
                .collect(Collectors.toSet());
        List<Submission> kept = new ArrayList<>();
        for (Submission row : rows) {
            Matcher receipt = RECEIPT.matcher(row.name());
            if (!receipt.matches()) {
                kept.add(row);
            } else if (!attemptsWithWork.contains(receipt.group(1))) {
                kept.add(row.withProblem(Message.of("unread.receipt")));
            }
        }
        return kept;
    }
}
