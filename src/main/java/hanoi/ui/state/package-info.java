/**
 * What the parts of the window share, besides the workspace: the {@link hanoi.ui.state.Updates} that keep them in step,
 * the user's {@link hanoi.ui.state.Settings}, and the {@link hanoi.ui.state.SlideShow}. Open {@code Updates} first.
 */
@NullMarked
package hanoi.ui.state;

import org.jspecify.annotations.NullMarked;
