package hanoi.ui.bars;

import hanoi.picture.draw.Typeface;
import hanoi.support.NumberParser;
import hanoi.text.LargeNumbers;
import hanoi.timeline.play.Player;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.EntryField;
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

    private final WindowState state;
    private final Button play;
    private final EntryField move;
    private final Label total = new Label();

    TransportBar(Controls controls) {
        state = controls.state();
        play = controls.iconButton(Action.PLAY);
        move = controls.describe(
                new EntryField(
                        state,
                        text -> state.player()
                                .seek(NumberParser.parseMove(
                                        text, state.player().timeline().length()))),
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
                        new StepSizeControl(controls, this),
                        Controls.spacer(),
                        move,
                        total,
                        new SpeedControl(controls));

        controls.on(Action.PLAY, () -> {
            if (state.player().isPlaying()) {
                state.player().pause();
            } else {
                state.player().play();
            }
        });
        controls.on(Action.FORWARD, state::forward);
        controls.on(Action.BACK, state::back);
        controls.on(Action.START, () -> state.player().toStart());
        controls.on(Action.END, () -> state.player().toEnd());
        controls.on(Action.GO_TO, move::edit);
        state.onChange(this::refresh);
    }

    private void refresh() {
        Player player = state.player();
        BigInteger length = player.timeline().length();
        play.pseudoClassStateChanged(PLAYING, player.isPlaying());
        move.show(LargeNumbers.inFull(player.moment().moves()));
        move.setPrefColumnCount(Math.max(3, Math.min(MAX_COLUMNS, (int)
                Math.ceil(Typeface.REGULAR.width(LargeNumbers.inFull(length).replaceAll("\\d", "0"))
                        / Typeface.REGULAR.width("W")))));
        total.setText("/ " + LargeNumbers.abbreviated(length));
    }
}
