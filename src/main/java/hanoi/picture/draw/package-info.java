/**
 * The building blocks of a picture: shapes, colours and text styles. Painters add shapes to a
 * {@link hanoi.picture.draw.PictureBuilder}, and renderers read the {@link hanoi.picture.draw.Picture} that it builds.
 * Open {@link hanoi.picture.draw.Shape} first.
 */
@NullMarked
package hanoi.picture.draw;

import org.jspecify.annotations.NullMarked;
