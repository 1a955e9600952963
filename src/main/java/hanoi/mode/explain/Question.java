package hanoi.mode.explain;

import hanoi.support.Message;
import java.util.List;

/**
 * What Predict asks. The window, the web page and the PDF all show this one value.
 *
 * @param choices two to four
 * @param right the index of the right one
 */
public record Question(Message prompt, List<Choice> choices, int right) {
    public static final int MAX_CHOICES = 4;

    /**
     * One answer.
     *
     * @param reply why it is right, or what it would do
     */
    public record Choice(Message label, boolean isCode, Message reply) {}

    public Choice answer() {
        return choices.get(right);
    }
}
