package hanoi.picture;

import hanoi.text.Words;

/** The theme and the language that a picture is drawn in. */
public record Look(Palette palette, Words words) {}
