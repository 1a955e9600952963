/**
 * What a mode says, and why: a moment of the timeline becomes a {@link hanoi.mode.explain.Headline} of untranslated
 * messages. Open {@link hanoi.mode.explain.MoveExplainer} first.
 */
@NullMarked
package hanoi.mode.explain;

import org.jspecify.annotations.NullMarked;
