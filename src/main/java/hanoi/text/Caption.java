package hanoi.text;

import hanoi.lesson.Lesson;
import hanoi.model.Phrase;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.timeline.Moment;
import hanoi.timeline.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The words on the board.
 *
 * @param heading which move this is
 * @param total out of how many; apart from the heading so that long numbers can take a line each
 * @param detail what happens in this step
 * @param banner something to announce above the towers, or empty
 * @param footer the rule, and the time that a long run would take
 */
public record Caption(String heading, String total, String detail, String banner, List<String> footer) {
    private static final BigInteger LONG_RUN = BigInteger.valueOf(200);

    public static Caption of(Lesson lesson, Words words) {
        Moment moment = lesson.player().moment();
        BigInteger total = lesson.player().timeline().length();
        List<String> footer =
                new ArrayList<>(List.of(words.say("rule." + lesson.puzzle().name())));
        if (total.compareTo(LONG_RUN) >= 0) {
            footer.add(words.say("caption.time", Magnitudes.duration(total, words)));
        }
        return new Caption(
                words.say("caption.move", moment.moves()),
                words.say("caption.total", total),
                detail(lesson, words),
                lesson.isSolved() ? words.say(standing(lesson.setup())) : "",
                footer);
    }

    private static String detail(Lesson lesson, Words words) {
        Moment moment = lesson.player().moment();
        return lesson.focus()
                .picked(moment)
                .map(frame -> words.say("caption.call", frame.task(), Narration.task(frame.task(), lesson.puzzle())))
                .orElseGet(() -> words.sentence(Narration.of(moment, lesson.puzzle())));
    }

    private static String standing(Setup setup) {
        if (setup.isMinimal()) {
            return "solved.minimal";
        }
        return setup.solver().name().equals(Solver.SHORTEST) ? "solved.known" : "solved.plain";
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

    /** All but the footer as one text, for a screen reader. */
    public String spoken() {
        return (heading + " " + total + ". " + detail + ". " + banner).strip();
    }
}
