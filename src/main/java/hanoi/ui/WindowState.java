package hanoi.ui;

import hanoi.lesson.Lesson;
import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.mode.Bookmark;
import hanoi.mode.DiscardedWork;
import hanoi.mode.PanelId;
import hanoi.mode.StartupOptions;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.support.UnexpectedFailure;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.play.Player;
import hanoi.ui.canvas.Fonts;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.NoticeLabel;
import hanoi.ui.dialogs.FileDialogs;
import hanoi.ui.dialogs.QuestionDialog;
import hanoi.ui.dialogs.Saving;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * The state that all parts of the window share. A part changes it inside {@link #update}, and then every part refreshes
 * itself from it, so no two of them can disagree.
 *
 * <pre>{@code
 * state.onChange(() -> label.setText("Move " + state.player().moment().moves()));
 * state.update(() -> state.player().toEnd());    // with three disks, the label reads "Move 7"
 * }</pre>
 */
public final class WindowState {
    private final Workspace workspace;
    private final Preferences preferences;
    private final FileDialogs files;
    private final ObjectProperty<Messages> messages = new SimpleObjectProperty<>(Messages.in(Language.ENGLISH));
    private final Random random = new Random();
    private final NoticeLabel notice;
    private final QuestionDialog question;
    private final Saving saving = new Saving(this);
    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<Presentation> presentation = Optional.empty();

    private Palette palette;
    private boolean ticking;

    WindowState(StartupOptions startup, Preferences preferences, Function<Supplier<Messages>, FileDialogs> files) {
        this.files = files.apply(messages::get);
        this.preferences = preferences;
        workspace = startup.workspace();
        useRememberedNotation(startup.bookmark());
        if (startup.bookmark().panel().isEmpty()) {
            // The colours are hard to follow without the plan, whatever panel was used last.
            preferences
                    .get("panel")
                    .filter(id -> workspace.puzzle().colours() == 1)
                    .flatMap(PanelId::named)
                    .ifPresent(workspace.panels()::prefer);
            workspace.panels().setOpen(!preferences.is("side", "closed"));
        }
        palette = startup.dark().orElse(preferences.is("theme", Palette.DARK.id())) ? Palette.DARK : Palette.LIGHT;
        // Load the theme before creating any control, or JavaFX would first load its default style sheet for nothing.
        Theme.load(palette);
        notice = new NoticeLabel();
        question = new QuestionDialog(this);
        useLanguage(startup.language()
                .or(() -> preferences.get("language"))
                .flatMap(Language::withCode)
                .orElse(Language.ofSystem()));
    }

    /** The command line's settings come first. If the remembered ones cannot go with them, they are left out. */
    private void useRememberedNotation(Bookmark bookmark) {
        Notation given = workspace.notation();
        try {
            Notation wanted = preferences.notation().with(bookmark.notation());
            if (!wanted.equals(given)) {
                workspace.setNotation(wanted);
                workspace.open(bookmark);
            }
        } catch (BadInputException e) {
            workspace.setNotation(given);
            workspace.open(bookmark);
        }
    }

    public Workspace workspace() {
        return workspace;
    }

    /** The lesson that is open, if it has a slide. */
    public Optional<Presentation> presentation() {
        return presentation;
    }

    /** The slide whose words head the board. */
    public Optional<Slide> shownSlide() {
        return presentation.flatMap(Presentation::shownSlide);
    }

    /** Opens {@code lesson} at the start of one of its slides, counting from 0. */
    public void showLesson(Lesson lesson, int slide) {
        Presentation opened = new Presentation(lesson, workspace);
        opened.goTo(slide, 0);
        presentation = Optional.of(opened);
    }

    /** Leaves the board as it is, in the user's own notation. */
    public void closeLesson() {
        if (presentation.isPresent()) {
            workspace.panels().setOpen(!preferences.is("side", "closed"));
        }
        presentation = Optional.empty();
        workspace.setNotation(workspace.ownNotation());
    }

    /** One click of the clicker. */
    public void forward() {
        if (presentation.filter(talk -> talk.isOnScript() && talk.isAtEnd()).isPresent()) {
            notice.showInfo(messages().get("lesson.end"), null);
        }
        presentation.ifPresentOrElse(Presentation::forward, workspace.mode()::forward);
    }

    public void back() {
        presentation.ifPresentOrElse(Presentation::back, workspace.mode()::back);
    }

    public Player player() {
        return workspace.player();
    }

    public Preferences preferences() {
        return preferences;
    }

    /** The one source of randomness, so that a test can seed it. */
    public Random random() {
        return random;
    }

    public FileDialogs files() {
        return files;
    }

    public QuestionDialog question() {
        return question;
    }

    public Saving saving() {
        return saving;
    }

    public NoticeLabel notice() {
        return notice;
    }

    public Messages messages() {
        return messages.get().about(workspace);
    }

    public Appearance appearance() {
        return new Appearance(palette, messages());
    }

    /** A text to bind a control to, which updates when the language changes. */
    public ObservableValue<String> text(Function<Messages, String> wording) {
        return messages.map(wording);
    }

    public ObservableValue<String> text(String key) {
        return text(current -> current.get(key));
    }

    /** Uses {@code chosen} from now on, and remembers the settings that it changes. */
    public void choose(Notation chosen) {
        preferences.setNotation(chosen.changesFrom(workspace.notation()));
        workspace.setNotation(chosen);
    }

    public void choose(Palette chosen) {
        palette = chosen;
        Theme.load(chosen);
        preferences.set("theme", chosen.id());
    }

    public void choose(Language language) {
        if (useLanguage(language)) {
            preferences.set("language", language.code());
        }
    }

    private boolean useLanguage(Language language) {
        boolean possible = Fonts.canShow(language);
        if (possible) {
            messages.set(Messages.in(language));
        } else {
            notice.showError(messages().get("error.font"), null);
        }
        return possible;
    }

    /** Runs {@code listener} after every change. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Makes a change that the user asked for, and notifies the listeners. Bad input is shown as a notice. */
    public void update(Runnable change) {
        update(change, null);
    }

    /** Like {@link #update(Runnable)}, but an error notice appears beside {@code cause}. */
    public void update(Runnable change, @Nullable Node cause) {
        notice.dismiss();
        apply(change, cause);
    }

    /** Applies a change on the JavaFX thread. It may be called from any thread. */
    void updateLater(Runnable change) {
        Platform.runLater(() -> apply(change, null));
    }

    private void apply(Runnable change, @Nullable Node cause) {
        try {
            DiscardedWork discarded = workspace.discarded();
            int before = discarded.count();
            change.run();
            if (discarded.count() > before && discarded.equals(workspace.discarded())) {
                discarded.latest().ifPresent(this::sayHowToUndo);
            }
        } catch (BadInputException e) {
            notice.showError(messages().capitalised(e.message()), cause);
        } catch (UnexpectedFailure e) {
            notice.showError(messages().capitalised(UnexpectedFailure.describe(e)), cause);
        }
        workspace.settle(!reducesMotion());
        fireChanged();
    }

    /** Says nothing if a move by hand or a slide replaced the work, since neither is an accident. */
    private void sayHowToUndo(DiscardedWork.Entry entry) {
        if (entry.replacingMove() == 0 && presentation.isEmpty()) {
            notice.showInfo(messages().get("work.kept", Action.UNDO.keyLabels().get(0), entry.what()), null);
        }
    }

    /** Advances the animations by {@code seconds}. */
    void tick(double seconds) {
        workspace.tick(seconds);
        workspace.settle(!reducesMotion());
        ticking = true;
        fireChanged();
        ticking = false;
    }

    /** Whether the listeners are being called for an animation frame, and not for any other change. */
    public boolean isTicking() {
        return ticking;
    }

    public boolean reducesMotion() {
        return preferences.is("motion", "reduced");
    }

    public void setReducesMotion(boolean wanted) {
        preferences.set("motion", wanted ? "reduced" : "full");
    }

    public void fireChanged() {

        listeners.forEach(Runnable::run);
    }
}
