package hanoi.ui;

import hanoi.lesson.Lesson;
import hanoi.lesson.Opening;
import hanoi.model.BadInput;
import hanoi.picture.Look;
import hanoi.picture.Palette;
import hanoi.text.Language;
import hanoi.text.Words;
import hanoi.timeline.Player;
import java.util.ArrayList;
import java.util.List;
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
 * The state that the parts of the window share. A part changes it inside {@link #act}, and then every part reads it
 * afresh, so no two of them can disagree.
 */
final class Desk {
    private final Lesson lesson;
    private final Preferences preferences;
    private final FileDialogs files;
    private final ObjectProperty<Words> words = new SimpleObjectProperty<>(Words.in(Language.ENGLISH));
    private final Random chance = new Random();
    private final Notice notice;
    private final List<Runnable> watchers = new ArrayList<>();
    private Palette palette;
    private boolean ticking;

    Desk(Opening opening, Preferences preferences, Function<Supplier<Words>, FileDialogs> files) {
        this.files = files.apply(words::get);
        this.preferences = preferences;
        lesson = opening.lesson();
        palette = opening.dark().orElse(preferences.is("theme", Palette.DARK.id())) ? Palette.DARK : Palette.LIGHT;
        // Before the first control is made, which would otherwise load JavaFX's own sheet just to replace it.
        Theme.load(palette);
        notice = new Notice();
        speak(opening.language()
                .or(() -> preferences.get("language"))
                .flatMap(Language::withCode)
                .orElse(Language.ofSystem()));
    }

    Lesson lesson() {
        return lesson;
    }

    Player player() {
        return lesson.player();
    }

    Preferences preferences() {
        return preferences;
    }

    /** The one source of randomness, so that a test can seed it. */
    Random chance() {
        return chance;
    }

    FileDialogs files() {
        return files;
    }

    Notice notice() {
        return notice;
    }

    Words words() {
        return words.get();
    }

    Look look() {
        return new Look(palette, words());
    }

    /** A text that follows the language. */
    ObservableValue<String> text(Function<Words, String> wording) {
        return words.map(wording);
    }

    ObservableValue<String> text(String key) {
        return text(current -> current.say(key));
    }

    void choose(Palette chosen) {
        palette = chosen;
        Theme.load(chosen);
        preferences.set("theme", chosen.id());
    }

    void choose(Language language) {
        if (speak(language)) {
            preferences.set("language", language.code());
        }
    }

    private boolean speak(Language language) {
        boolean possible = Fonts.canShow(language);
        if (possible) {
            words.set(Words.in(language));
        } else {
            notice.refuse(words().say("error.font"), null);
        }
        return possible;
    }

    /** Runs {@code watcher} after every change. */
    void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Does something that the user asked for. */
    void act(Runnable change) {
        act(change, null);
    }

    /** As {@link #act(Runnable)}. If it is refused, the reason appears beside {@code cause}. */
    void act(Runnable change, @Nullable Node cause) {
        notice.dismiss();
        apply(change, cause);
    }

    /** Takes news from another thread. */
    void later(Runnable change) {
        Platform.runLater(() -> apply(change, null));
    }

    private void apply(Runnable change, @Nullable Node cause) {
        try {
            change.run();
        } catch (BadInput e) {
            notice.refuse(words().sentence(e.phrase()), cause);
        }
        changed();
    }

    /** Lets time pass. */
    void tick(double seconds) {
        lesson.tick(seconds);
        ticking = true;
        changed();
        ticking = false;
    }

    /** Whether the change being announced is only the passing of time. */
    boolean isTicking() {
        return ticking;
    }

    boolean reducesMotion() {
        return preferences.is("motion", "reduced");
    }

    void setReducesMotion(boolean wanted) {
        preferences.set("motion", wanted ? "reduced" : "full");
    }

    void changed() {
        lesson.setGliding(!reducesMotion());
        watchers.forEach(Runnable::run);
    }
}
