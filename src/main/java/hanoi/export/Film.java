package hanoi.export;

import hanoi.lesson.Lesson;
import hanoi.model.Progress;
import hanoi.picture.Slide;
import hanoi.timeline.Player;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;

/** Plays a range of moves, frame by frame, into a GIF. Times are in hundredths of a second, as the format has them. */
record Film(Lesson lesson, Slide slide) {
    private static final int FLIGHT = 90;
    private static final int REST = 20;
    private static final int OPENING = 100;
    private static final int ENDING = 200;

    /** A longer film gets half as many frames for each move, and takes half the time to show them. */
    private static final int MOST_LEISURELY = 100;

    private static final int FRAME = 3;

    void shoot(BigInteger skip, int count, OutputStream out, Progress progress) throws IOException {
        Player player = lesson.player();
        int haste = count > MOST_LEISURELY ? 2 : 1;
        int frames = FLIGHT / FRAME / haste;
        try (GifFile gif = new GifFile(new Size(slide.width(), slide.height()), out)) {
            player.seek(skip);
            gif.add(slide.draw(lesson), OPENING);
            for (int move = 0; move < count; move++) {
                player.forward();
                for (int frame = 1; frame < frames; frame++) {
                    progress.reached((move + (double) frame / frames) / count);
                    player.tick(1.0 / frames);
                    gif.add(slide.draw(lesson), FRAME);
                }
                player.seek(player.destination());
                gif.add(slide.draw(lesson), move == count - 1 ? ENDING : REST / haste);
            }
        }
    }
}
