package hanoi.picture.draw;

import hanoi.mode.Workspace;
import hanoi.text.Messages;

/** The theme and the language that a picture is drawn in. */
public record Appearance(Palette palette, Messages messages) {
    /** This appearance, in the notation of {@code workspace}. */
    public Appearance about(Workspace workspace) {
        return new Appearance(palette, messages.with(workspace.boardNotation()));
    }
}
