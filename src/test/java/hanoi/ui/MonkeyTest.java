package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.model.PegNames;
import hanoi.picture.Pictures;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Picture;
import hanoi.solver.Catalogue;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Notation;
import hanoi.text.Caption;
import hanoi.text.LargeNumbers;
import hanoi.timeline.Moment;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.controls.Keyboards;
import hanoi.ui.side.SidePanel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.junit.jupiter.api.Test;

/** Random use of the whole window. {@code -Dmonkey.steps} and {@code -Dmonkey.seed} make a longer or another run. */
class MonkeyTest extends WindowFixture {
    private static final String CHARACTERS = "aabbcc1234+-gpmmm][dseiouknnv<>htlzwrqxjyf!?.я】";
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.SPACE,
            KeyCode.RIGHT,
            KeyCode.LEFT,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_UP,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.ESCAPE,
            KeyCode.ESCAPE,
            KeyCode.ENTER,
            KeyCode.BACK_SPACE,
            KeyCode.DELETE,
            KeyCode.F2,
            KeyCode.DOWN,
            KeyCode.UP,
            KeyCode.F5,
            KeyCode.F11,
            KeyCode.F11,
            KeyCode.F6,
            KeyCode.F7);

    private static final List<KeyCode> SHORTCUTS = List.of(
            KeyCode.Z,
            KeyCode.Z,
            KeyCode.Z,
            KeyCode.Y,
            KeyCode.L,
            KeyCode.ENTER,
            KeyCode.J,
            KeyCode.K,
            KeyCode.U,
            KeyCode.RIGHT,
            KeyCode.DELETE);

    /** They write files, or work for long enough to slow the run. Each has a test of its own. */
    private static final Set<String> SPARED = Set.of(
            "close-lesson",
            "lesson-recursion",
            "lesson-colours",
            "new-lesson",
            "export-save",
            "save-lesson",
            "open-folder");

    private final Random random = new Random(Long.getLong("monkey.seed", 1883));

    private final Deque<Runnable> waiting = new ArrayDeque<>();

    @Test
    void nothingIsThrownAndEveryPartAgrees() {
        open("classic", 3);
        int steps = Integer.getInteger("monkey.steps", 2000);
        Set<Object> visited = new HashSet<>();
        // All in one turn of the event loop, with the monkey as clock and as background thread, so that a seed repeats.
        read(() -> {
            shuffles.setSeed(random.nextLong());
            workspace
                    .tasks()
                    .runOn(
                            waiting::add,
                            news -> waiting.add(() -> window.controls().update(news)));
            for (int step = 1; step <= steps; step++) {
                act();
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
                assertAgreement("step " + step);
                visited.addAll(List.of(
                        workspace.mode().id(),
                        workspace.panels().visible(),
                        workspace.puzzle().name(),
                        workspace.notation().base()));
            }
            return true;
        });
        assertThat(visited)
                .containsAll(List.of(ModeId.values()))
                .contains(PanelId.PLAN, PanelId.CODE, "cyclic", "four-peg", 0);
    }

    @Test
    void aLessonSurvivesRandomUse() {
        open("classic", 3);
        clickOn("#lesson-colours");
        read(() -> {
            workspace
                    .tasks()
                    .runOn(
                            waiting::add,
                            news -> waiting.add(() -> window.controls().update(news)));
            for (int step = 1; step <= Integer.getInteger("monkey.steps", 2000) / 4; step++) {
                act();
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
                assertAgreement("step " + step);
            }
            return true;
        });
    }

    private void act() {
        switch (random.nextInt(21)) {
            case 20 ->
                send(new KeyEvent(
                        KeyEvent.KEY_PRESSED,
                        KeyEvent.CHAR_UNDEFINED,
                        "",
                        any(SHORTCUTS),
                        false,
                        !Keyboards.isMac(),
                        false,
                        Keyboards.isMac()));
            case 0, 1, 2, 3, 4, 5 -> send(typed(CHARACTERS.charAt(random.nextInt(CHARACTERS.length()))));
            case 6, 7, 8, 9 -> send(pressed(any(KEYS)));
            case 10, 11 -> any(usable(ButtonBase.class)).fire();
            case 12, 13 -> {
                Node view = any(usable(PictureView.class));
                mouse(
                        view,
                        any(List.of(
                                List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED),
                                List.of(MouseEvent.MOUSE_RELEASED),
                                List.of(MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_CLICKED),
                                List.of(
                                        MouseEvent.MOUSE_PRESSED,
                                        MouseEvent.MOUSE_DRAGGED,
                                        MouseEvent.MOUSE_RELEASED))));
            }
            case 14 ->
                usable(Slider.class).stream()
                        .skip(random.nextInt(2))
                        .findFirst()
                        .ifPresent(slider -> slider.setValue(random.nextDouble() * slider.getMax()));
            case 15 -> rarely();
            case 16, 17 -> {
                for (int left = random.nextInt(60); left > 0 && !waiting.isEmpty(); left--) {
                    waiting.remove().run();
                }
            }
            default -> window.updates().tick(random.nextDouble());
        }
    }

    /** Resizes the scene's root, because the headless toolkit cannot paint a stage that is resized this fast. */
    private void rarely() {
        switch (random.nextInt(7)) {
            case 0 -> stage.getScene().getRoot().resize(800 + random.nextInt(1000), 540 + random.nextInt(500));
            case 5 ->
                window.controls()
                        .update(() -> window.settings()
                                .choose(Notation.DEFAULT.with(Map.of(
                                        Notation.Setting.PEGS,
                                                any(PegNames.COMMON).toString(),
                                        Notation.Setting.TARGET, any(List.of("", "B", "C", "D")),
                                        Notation.Setting.BASE, any(List.of("0", "1")),
                                        Notation.Setting.ORDER,
                                                any(List.of(Notation.Order.values()))
                                                        .id(),
                                        Notation.Setting.PARAMS, any(List.of("", "a,b,c")),
                                        Notation.Setting.LANGUAGE,
                                                any(List.of(CodeLanguage.values()))
                                                        .id()))));
            case 6 -> window.controls().update(() -> workspace.choose(any(Catalogue.types())));
            case 1 -> window.controls().update(() -> workspace.chooseSizes(any(List.of(1, 2, 3, 3, 8, 64))));
            case 2 -> {
                window.controls().update(() -> workspace.enter(ModeId.CHECK));
                any(((MenuButton) find("#examples")).getItems()).fire();
            }
            case 3 ->
                window.controls().update(() -> {
                    workspace.choose(Catalogue.named(any(List.of("two-colour", "three-colour"))));
                    workspace.enter(ModeId.COMPARE);
                });
            default -> any(((MenuButton) find("#more")).getItems()).fire();
        }
    }

    private void assertAgreement(String where) {
        assertThat(window.controls().notice().getText()).as(where).doesNotContain("Exception", "Error");
        Moment moment = workspace.player().moment();
        String move = LargeNumbers.inFull(moment.moves());
        assertThat(moment.position())
                .as(where)
                .isEqualTo(workspace.player().timeline().at(moment.moves()).position());
        assertThat(moment.position().trays())
                .as(where)
                .containsExactlyInAnyOrderElementsOf(workspace.puzzle().goal().trays());
        assertThat(stage.getTitle())
                .as(where)
                .isEqualTo(Caption.title(
                        workspace,
                        window.slideShow().presentation(),
                        window.controls().messages()));
        TextField field = (TextField) find("#move");
        if (!field.isFocused()) {
            assertThat(field.getText()).as(where).isEqualTo(move);
        }

        PictureView board = (PictureView) find("#board");
        if (window.slideShow().shownSlide().isEmpty()) {
            assertThat(String.join(" ", Pictures.strings(board.picture())))
                    .as(where)
                    .contains(
                            Caption.of(workspace, window.controls().messages()).counter());
        }
        assertThat(board.picture().shapes())
                .as(where)
                .isEqualTo(Board.draw(
                                workspace,
                                window.slideShow().shownSlide(),
                                window.controls().appearance(),
                                board.getWidth(),
                                board.getHeight())
                        .shapes());
        SidePanel side = (SidePanel) find("#side-column");
        Picture shown = ((PictureView) find("#panel")).picture();
        if (side.isOpen()) {
            assertThat(shown.shapes())
                    .as(where)
                    .isEqualTo(side.panel()
                            .orElseThrow()
                            .draw(workspace, window.controls().appearance(), shown.width(), shown.height())
                            .shapes());
        }
    }

    private void mouse(Node view, List<EventType<MouseEvent>> types) {
        for (EventType<MouseEvent> type : types) {
            Point2D at = view.localToScene(
                    random.nextDouble() * view.getLayoutBounds().getWidth(),
                    random.nextDouble() * view.getLayoutBounds().getHeight());
            view.fireEvent(new MouseEvent(
                    type,
                    at.getX(),
                    at.getY(),
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1,
                    false,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    false,
                    new PickResult(view, at.getX(), at.getY())));
        }
    }

    private Node find(String id) {
        return stage.getScene().lookup(id);
    }

    /** Those in sight, in the scene's own order so that a seed repeats. While presenting there is at least one stand-in. */
    private <T extends Node> List<T> usable(Class<T> type) {
        List<T> found = visibleUnder(stage.getScene().getRoot())
                .filter(type::isInstance)
                .filter(node -> node.getId() == null || !SPARED.contains(node.getId()))
                .map(type::cast)
                .toList();
        return found.isEmpty() && type == ButtonBase.class ? List.of(type.cast(find("#present"))) : found;
    }

    private static Stream<Node> visibleUnder(Node node) {
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return node.isVisible()
                ? Stream.concat(Stream.of(node), children.flatMap(MonkeyTest::visibleUnder))
                : Stream.empty();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
