package hanoi.ui.state;

import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import hanoi.mode.StartupOptions;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The user's theme, language, notation and motion: as the command line gave them, or else as they were remembered. */
public final class Settings {
    private final Workspace workspace;
    private final Preferences preferences;
    private final ObjectProperty<Messages> messages;
    private final boolean lacksFont;
    private Palette palette;

    /** Comes before any control is made, or JavaFX would first load its default style sheet for nothing. */
    public Settings(StartupOptions startup, Preferences preferences) {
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
        Theme.load(palette);
        Language language = startup.language()
                .or(() -> preferences.get("language"))
                .flatMap(Language::withCode)
                .orElse(Language.ofSystem());
        lacksFont = !Fonts.canShow(language);
        messages = new SimpleObjectProperty<>(Messages.in(lacksFont ? Language.ENGLISH : language));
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

    /** Whether the window opened in English because no installed font can show the language that was wanted. */
    public boolean lacksFont() {
        return lacksFont;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Messages messages() {
        return messages.get().onScreen(workspace.boardNotation());
    }

    public Appearance appearance() {
        return new Appearance(palette, messages());
    }

    /** A text to bind a control to, which updates when the language changes. */
    public ObservableValue<String> text(Function<Messages, String> wording) {
        return messages.map(wording);
    }

    /** The notation in use, as it was given. */
    public Notation notation() {
        return workspace.notation();
    }

    /** Uses {@code chosen} from now on, and remembers the settings that it changes. */
    public void choose(Notation chosen) {
        Map<Notation.Setting, String> changes = chosen.changesFrom(workspace.notation());
        workspace.setNotation(chosen);
        preferences.setNotation(changes);
    }

    public void choose(Palette chosen) {
        palette = chosen;
        Theme.load(chosen);
        preferences.set("theme", chosen.id());
    }

    public void choose(Language language) {
        if (!Fonts.canShow(language)) {
            throw new BadInputException("error.font");
        }
        messages.set(Messages.in(language));
        preferences.set("language", language.code());
    }

    public boolean reducesMotion() {
        return preferences.is("motion", "reduced");
    }

    public void setReducesMotion(boolean wanted) {
        preferences.set("motion", wanted ? "reduced" : "full");
    }
}
