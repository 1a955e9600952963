package hanoi.text;

import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.lesson.words.Block;
import hanoi.mode.Workspace;
import hanoi.mode.explain.Headline;
import hanoi.mode.explain.Remark;
import hanoi.support.Message;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The text around the towers in the user's language: the current mode's {@link Headline}, and a footer.
 *
 * @param banner the headline's remark, or an empty string
 */
public record Caption(String idea, String detail, String counter, String banner, Remark.Tone tone) {
    private static final BigInteger LONG_RUN = BigInteger.valueOf(200);

    public static Caption of(Workspace workspace, Messages messages) {
        Headline headline = workspace.mode().headline();
        Player player = workspace.player();
        BigInteger total = player.timeline().length();
        Message counter = player.moment().lines().signum() == 0 && total.compareTo(LONG_RUN) >= 0
                ? Message.of(
                        "caption.joined",
                        headline.counter(),
                        Message.of("caption.time", LargeNumbers.duration(total, messages)))
                : headline.counter();

        return new Caption(
                messages.capitalised(headline.idea()),
                messages.capitalised(headline.detail()),
                messages.get(counter),
                headline.remark()
                        .map(remark -> messages.capitalised(remark.message()))
                        .orElse(""),
                headline.remark().map(Remark::tone).orElse(Remark.Tone.GOOD));
    }

    /** The window's title. It includes the move number only while playback is paused. */
    public static String title(Workspace workspace, Optional<Presentation> presentation, Messages messages) {
        Player player = workspace.player();
        Message board = Message.of(
                player.isPlaying() ? "title.playing" : "title.paused",
                Message.of("puzzle." + workspace.puzzle().name()),
                workspace.puzzle().disks(),
                player.moment().moves(),
                player.timeline().length());
        return messages.get(presentation
                .map(talk -> Message.of(
                        "title.slide", talk.index() + 1, talk.lesson().slides().size(), board))
                .orElse(board));
    }

    /**
     * Whether the caption and the chapters are shown under {@code slide}. Before its first move, a slide may be asking
     * just what they would give away.
     */
    public static boolean isShown(Workspace workspace, Optional<Slide> slide) {
        return slide.isEmpty()
                || (slide.get().start().isPresent()
                        && (workspace.player().moment().lines().signum() > 0
                                || workspace.mode().suggestion().isPresent()));
    }

    /** What the board says, for a screen reader: the slide's title and words if there is one, and the caption. */
    public static String accessibleText(Workspace workspace, Optional<Slide> slide, Messages messages) {
        String heading = slide.map(shown -> shown.title() + "\n" + String.join("\n", Block.plain(shown.words())))
                .orElse("");
        return (heading + "\n"
                        + (isShown(workspace, slide) ? of(workspace, messages).accessibleText() : ""))
                .strip();
    }

    /** All of it as one text, for a screen reader. */
    public String accessibleText() {
        return String.join("\n", idea, detail, counter, banner).strip();
    }
}
