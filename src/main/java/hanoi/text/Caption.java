package hanoi.text;

import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.lesson.words.Block;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.mode.explain.Headline;
import hanoi.mode.explain.Remark;
import hanoi.support.Message;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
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
        // With no panel, the class may not have met the function yet, so a leap is told without its call.
        boolean hidesCall = headline.detail().key().equals("line.leap")
                && workspace.panels().visible() == PanelId.NONE;

        return new Caption(
                messages.capitalised(headline.idea()),
                messages.capitalised(hidesCall ? headline.detail().form("short") : headline.detail()),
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
     * Whether the counter and the chapters are shown under {@code slide}. Before its first move, a slide may be asking
     * just what they would give away.
     */
    public static boolean isShown(Workspace workspace, Optional<Slide> slide) {
        return slide.isEmpty()
                || (slide.get().start().isPresent()
                        && (workspace.player().moment().lines().signum() > 0
                                || workspace.mode().suggestion().isPresent()));
    }

    /** What the board says, for a screen reader: the caption, or a slide's title and the voice that is showing. */
    public static String accessibleText(Workspace workspace, Optional<Slide> slide, Messages messages) {
        if (slide.isEmpty()) {
            return of(workspace, messages).accessibleText();
        }
        SlideParts parts = SlideParts.shown(slide.get(), Voice.changesOn(slide.get(), workspace.ownNotation()));
        Caption caption = of(workspace, messages);
        List<String> lines = new ArrayList<>(List.of(slide.get().title()));
        lines.addAll(
                switch (Voice.of(workspace, slide.get())) {
                    case WORDS -> Block.plain(parts.words());
                    case STEP -> List.of(caption.idea(), caption.detail());
                    case ANSWER -> Block.plain(parts.answer());
                });
        lines.addAll(Block.plain(parts.beside()));
        if (isShown(workspace, slide)) {
            lines.addAll(List.of(caption.counter(), caption.banner()));
        }
        return String.join("\n", lines).strip();
    }

    /** All of it as one text, for a screen reader. */
    public String accessibleText() {
        return String.join("\n", idea, detail, counter, banner).strip();
    }
}
