package hanoi.export;

import hanoi.mode.Workspace;
import hanoi.picture.page.BoardWithPanel;
import hanoi.support.ProgressListener;
import hanoi.timeline.play.Player;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;

/** Plays a range of moves, frame by frame, into a GIF. Times are in hundredths of a second, as the format has them. */
record AnimationRecorder(Workspace workspace, BoardWithPanel layout) {
    private static final int FLIGHT = 90;
    private static final int REST = 20;
    private static final int OPENING = 100;
    private static final int ENDING = 200;

    /** A longer film gets half as many frames for each move, and takes half the time to show them. */
    private static final int MAX_LEISURELY = 100;

    private static final int FRAME = 3;

    void record(BigInteger skip, int count, OutputStream out, ProgressListener progress) throws IOException {
        Player player = workspace.player();
        int haste = count > MAX_LEISURELY ? 2 : 1;
        int frames = FLIGHT / FRAME / haste;
        try (GifWriter gif = new GifWriter(new PixelSize(layout.width(), layout.height()), out)) {
            player.seek(skip);
            gif.add(layout.draw(workspace), OPENING);
            for (int move = 0; move < count; move++) {
                player.forward();
                for (int frame = 1; frame < frames; frame++) {
                    progress.report((move + (double) frame / frames) / count);
                    player.tick(1.0 / frames);
                    gif.add(layout.draw(workspace), FRAME);
                }
                player.seek(player.destination());
                gif.add(layout.draw(workspace), move == count - 1 ? ENDING : REST / haste);
            }
        }
    }
}
