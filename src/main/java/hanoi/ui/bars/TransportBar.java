package hanoi.ui.bars;

import hanoi.mode.Workspace;
import hanoi.picture.draw.Typeface;
import hanoi.support.NumberParser;
import hanoi.text.LargeNumbers;
import hanoi.timeline.play.Player;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.EntryField;
import hanoi.ui.state.SlideShow;
import java.math.BigInteger;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The playback controls: play and step buttons, the size of a step, the move number and the speed. */
final class TransportBar extends HBox {
    private static final PseudoClass PLAYING = PseudoClass.getPseudoClass("playing");
    private static final int MAX_COLUMNS = 16;
    private static final double MIN_FIELD_WIDTH = 60;

    private final Workspace workspace;
    private final Button play;
    private final EntryField move;
    private final Label total = new Label();

    TransportBar(Controls controls, Workspace workspace, SlideShow slideShow) {
        this.workspace = workspace;
        play = controls.iconButton(Action.PLAY);
        move = controls.describe(
                new EntryField(
                        controls,
                        text -> workspace
                                .player()
                                .seek(NumberParser.parseMove(
                                        text, workspace.player().timeline().length()))),
                Action.GO_TO,
                "action.go-to");
        move.setId("move");
        total.setId("total");
        total.setMinWidth(USE_PREF_SIZE);

        HBox buttons = new HBox(
                controls.iconButton(Action.START),
                controls.iconButton(Action.BACK),
                play,
                controls.iconButton(Action.FORWARD),
                controls.iconButton(Action.END));
        buttons.getStyleClass().add("buttons");
        setId("transport");
        setMinWidth(0);
        // A number of thirty digits has to give way first.
        move.setMinWidth(MIN_FIELD_WIDTH);
        getStyleClass().add("bar");
        getChildren()
                .addAll(
                        buttons,
                        new StepSizeControl(controls, workspace, this),
                        Controls.spacer(),
                        move,
                        total,
                        new SpeedControl(controls, workspace::player));

        controls.on(Action.PLAY, () -> {
            if (workspace.player().isPlaying()) {
                workspace.player().pause();
            } else {
                workspace.player().play();
            }
        });
        controls.on(
                Action.FORWARD,
                () -> slideShow
                        .forward()
                        .ifPresent(remark ->
                                controls.notice().showInfo(controls.messages().get(remark), null)));
        controls.on(Action.BACK, slideShow::back);
        controls.on(Action.START, () -> workspace.player().toStart());
        controls.on(Action.END, () -> workspace.player().toEnd());
        controls.on(Action.GO_TO, move::edit);
        controls.onChange(this::refresh);
    }

    private void refresh() {
        Player player = workspace.player();
        BigInteger length = player.timeline().length();
        play.pseudoClassStateChanged(PLAYING, player.isPlaying());
        move.show(LargeNumbers.inFull(player.moment().moves()));
        move.setPrefColumnCount(Math.max(3, Math.min(MAX_COLUMNS, (int)
                Math.ceil(Typeface.REGULAR.width(LargeNumbers.inFull(length).replaceAll("\\d", "0"))
                        / Typeface.REGULAR.width("W")))));
        total.setText("/ " + LargeNumbers.abbreviated(length));
    }
}
