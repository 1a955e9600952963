package hanoi.ui;

import hanoi.model.TypedNumber;
import hanoi.picture.Face;
import hanoi.text.Magnitudes;
import hanoi.timeline.Player;
import java.math.BigInteger;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Play, step, scrub, go to a move, and speed. */
final class TransportBar extends HBox {
    private static final PseudoClass PLAYING = PseudoClass.getPseudoClass("playing");
    private static final int MOST_COLUMNS = 16;

    private final Desk desk;
    private final Button play;
    private final EntryField move;
    private final Label total = new Label();

    TransportBar(Controls controls) {
        desk = controls.desk();
        play = controls.iconButton(Action.PLAY);
        move = controls.describe(
                new EntryField(
                        desk,
                        text -> desk.player()
                                .seek(TypedNumber.move(
                                        text, desk.player().timeline().length()))),
                Action.GO_TO,
                "action.go-to");
        move.setId("move");
        total.setId("total");
        total.setMinWidth(USE_PREF_SIZE);
        Scrubber scrubber = new Scrubber(controls);
        setHgrow(scrubber, Priority.ALWAYS);
        HBox buttons = new HBox(
                controls.iconButton(Action.START),
                controls.iconButton(Action.BACK),
                play,
                controls.iconButton(Action.FORWARD),
                controls.iconButton(Action.END));
        buttons.getStyleClass().add("buttons");
        setId("transport");
        getStyleClass().add("bar");
        getChildren().addAll(buttons, scrubber, move, total, new SpeedControl(controls));

        controls.on(Action.PLAY, () -> {
            if (desk.player().isPlaying()) {
                desk.player().pause();
            } else {
                desk.player().play();
            }
        });
        controls.on(Action.FORWARD, desk.lesson()::forward);
        controls.on(Action.BACK, desk.lesson()::back);
        controls.on(Action.START, () -> desk.player().toStart());
        controls.on(Action.END, () -> desk.player().toEnd());
        controls.on(Action.GO_TO, move::edit);
        desk.watch(this::refresh);
    }

    private void refresh() {
        Player player = desk.player();
        BigInteger length = player.timeline().length();
        play.pseudoClassStateChanged(PLAYING, player.isPlaying());
        move.show(Magnitudes.inFull(player.moment().moves()));
        move.setPrefColumnCount(Math.max(3, Math.min(MOST_COLUMNS, (int) Math.ceil(
                Face.REGULAR.width(Magnitudes.inFull(length).replaceAll("\\d", "0")) / Face.REGULAR.width("W")))));
        total.setText("/ " + Magnitudes.brief(length));
    }
}
