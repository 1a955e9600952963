/**
 * What opens over the window: export, the list of keys, and the system's file dialogs. Open
 * {@link hanoi.ui.dialogs.ExportDialog} first.
 */
@NullMarked
package hanoi.ui.dialogs;

import org.jspecify.annotations.NullMarked;
