package hanoi.picture.draw;

import hanoi.mode.Workspace;
import hanoi.text.Messages;

/**
 * The theme and the language that a picture is drawn in.
 *
 * @param hasControls whether the picture answers to clicks, and so may invite them
 */
public record Appearance(Palette palette, Messages messages, boolean hasControls) {
    public Appearance(Palette palette, Messages messages) {
        this(palette, messages, true);
    }

    /** This appearance, in the notation of {@code workspace}. */
    public Appearance about(Workspace workspace) {
        return new Appearance(palette, messages.onScreen(workspace.boardNotation()), hasControls);
    }

    /** This appearance, for a picture that is exported. */
    public Appearance withoutControls() {
        return new Appearance(palette, messages, false);
    }
}
