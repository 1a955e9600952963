package hanoi.picture.draw;

import hanoi.text.Messages;

/** The theme and the language that a picture is drawn in. */
public record Appearance(Palette palette, Messages messages) {}
