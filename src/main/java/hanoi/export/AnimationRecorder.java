package hanoi.export;

import hanoi.mode.ProgramMode;
import hanoi.mode.Workspace;
import hanoi.picture.page.BoardWithPanel;
import hanoi.support.ProgressListener;
import hanoi.timeline.play.Player;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;

/** Records a range of moves, frame by frame, as a GIF. Times are in hundredths of a second, the unit that GIF uses. */
record AnimationRecorder(Workspace workspace, BoardWithPanel layout) {
    private static final int MOVE_TIME = 90;
    private static final int PAUSE_TIME = 20;
    private static final int FIRST_FRAME_TIME = 100;
    private static final int LAST_FRAME_TIME = 200;

    /** An animation with more moves than this plays twice as fast, with half as many frames for each move. */
    private static final int MAX_MOVES_AT_NORMAL_SPEED = 100;

    private static final int FRAME_TIME = 3;

    void record(BigInteger skip, int count, OutputStream out, ProgressListener progress) throws IOException {
        Player player = workspace.player();
        int speedUp = count > MAX_MOVES_AT_NORMAL_SPEED ? 2 : 1;
        int frames = MOVE_TIME / FRAME_TIME / speedUp;
        try (GifWriter gif = new GifWriter(new PixelSize(layout.width(), layout.height()), out)) {
            player.seek(skip);
            gif.add(layout.draw(workspace), FIRST_FRAME_TIME);
            for (int move = 0; move < count; move++) {
                player.forward();
                for (int frame = 1; frame < frames; frame++) {
                    progress.report((move + (double) frame / frames) / count);
                    player.tick(1.0 / frames);
                    gif.add(layout.draw(workspace), FRAME_TIME);
                }
                player.land();
                gif.add(layout.draw(workspace), PAUSE_TIME / speedUp);
            }
            if (workspace.mode() instanceof ProgramMode program
                    && player.moment().moves().equals(player.timeline().length())) {
                program.shown().ifPresent(run -> player.seek(run.timeline().end()));
            }
            // A text that went wrong here ends with its refused move, which sets out and comes back.
            workspace
                    .mode()
                    .suggestion()
                    .ifPresent(mistake -> workspace.dragState().rebound(mistake.move()));
            while (workspace.isMoving()) {
                workspace.tick(FRAME_TIME / 100.0);
                gif.add(layout.draw(workspace), FRAME_TIME);
            }
            gif.add(layout.draw(workspace), LAST_FRAME_TIME);
        }
    }
}
