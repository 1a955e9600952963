package hanoi.text;

import hanoi.mode.Headline;
import hanoi.mode.Remark;
import hanoi.mode.Workspace;
import hanoi.support.Message;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A lesson's {@link Headline} in words.
 *
 * @param banner the remark, or empty
 * @param footer the rule, and the time that a long run would take
 */
public record Caption(
        String heading, String aside, String detail, String banner, Remark.Tone tone, List<String> footer) {
    private static final BigInteger LONG_RUN = BigInteger.valueOf(200);

    public static Caption of(Workspace workspace, Messages messages) {
        Headline headline = workspace.mode().headline();
        BigInteger total = workspace.player().timeline().length();
        List<String> footer = new ArrayList<>(
                List.of(messages.get("rule." + workspace.puzzle().name())));
        if (total.compareTo(LONG_RUN) >= 0) {
            footer.add(messages.get("caption.time", LargeNumbers.duration(total, messages)));
        }
        // The name of a function keeps its small letter.
        boolean namesCall = workspace
                .watchMode()
                .selection()
                .picked(workspace.player().moment())
                .isPresent();
        return new Caption(
                messages.get(headline.heading()),
                messages.get(headline.aside()),
                namesCall ? messages.get(headline.detail()) : messages.sentence(headline.detail()),
                headline.remark()
                        .map(remark -> messages.sentence(remark.message()))
                        .orElse(""),
                headline.remark().map(Remark::tone).orElse(Remark.Tone.GOOD),
                footer);
    }

    /** The window's title, which names the move only while that holds still. */
    public static String title(Workspace workspace, Messages messages) {
        Player player = workspace.player();
        return messages.get(
                player.isPlaying() ? "title.playing" : "title.paused",
                Message.of("puzzle." + workspace.puzzle().name()),
                workspace.puzzle().disks(),
                player.moment().moves(),
                player.timeline().length());
    }

    /** The heading and its aside on one line. A Chinese comma has its own space. */
    public String topLine() {
        return heading + (heading.endsWith("，") ? "" : " ") + aside;
    }

    /** All but the footer as one text, for a screen reader. */
    public String spoken() {
        return (topLine() + ". " + detail + ". " + banner).strip();
    }
}
