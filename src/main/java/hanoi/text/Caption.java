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
 * The text around the towers in the user's language: the current mode's {@link Headline}, and a footer.
 *
 * @param banner the headline's remark, or an empty string
 * @param footer the puzzle's rule and, for a long solution, how long it would take to play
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
        // A detail that starts with a function's name must not be capitalised.
        boolean namesCall = workspace
                .watchMode()
                .selection()
                .picked(workspace.player().moment())
                .isPresent();
        return new Caption(
                messages.get(headline.heading()),
                messages.get(headline.aside()),
                namesCall ? messages.get(headline.detail()) : messages.capitalised(headline.detail()),
                headline.remark()
                        .map(remark -> messages.capitalised(remark.message()))
                        .orElse(""),
                headline.remark().map(Remark::tone).orElse(Remark.Tone.GOOD),
                footer);
    }

    /** The window's title. It includes the move number only while playback is paused. */
    public static String title(Workspace workspace, Messages messages) {
        Player player = workspace.player();
        return messages.get(
                player.isPlaying() ? "title.playing" : "title.paused",
                Message.of("puzzle." + workspace.puzzle().name()),
                workspace.puzzle().disks(),
                player.moment().moves(),
                player.timeline().length());
    }

    /** The heading and the aside on one line. No space follows a Chinese comma, which has spacing built in. */
    public String topLine() {
        return heading + (heading.endsWith("，") ? "" : " ") + aside;
    }

    /** Everything except the footer as one text, for a screen reader. */
    public String accessibleText() {
        return (topLine() + ". " + detail + ". " + banner).strip();
    }
}
