package hanoi.text;

import hanoi.lesson.Headline;
import hanoi.lesson.Lesson;
import hanoi.lesson.Remark;
import hanoi.model.Phrase;
import hanoi.timeline.Player;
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

    public static Caption of(Lesson lesson, Words words) {
        Headline headline = lesson.activity().headline();
        BigInteger total = lesson.player().timeline().length();
        List<String> footer =
                new ArrayList<>(List.of(words.say("rule." + lesson.puzzle().name())));
        if (total.compareTo(LONG_RUN) >= 0) {
            footer.add(words.say("caption.time", Magnitudes.duration(total, words)));
        }
        // The name of a function keeps its small letter.
        boolean namesCall = lesson.focus().picked(lesson.player().moment()).isPresent();
        return new Caption(
                words.say(headline.heading()),
                words.say(headline.aside()),
                namesCall ? words.say(headline.detail()) : words.sentence(headline.detail()),
                headline.remark().map(remark -> words.sentence(remark.phrase())).orElse(""),
                headline.remark().map(Remark::tone).orElse(Remark.Tone.GOOD),
                footer);
    }

    /** The window's title, which names the move only while that holds still. */
    public static String title(Lesson lesson, Words words) {
        Player player = lesson.player();
        return words.say(
                player.isPlaying() ? "title.playing" : "title.paused",
                Phrase.of("puzzle." + lesson.puzzle().name()),
                lesson.puzzle().disks(),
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
