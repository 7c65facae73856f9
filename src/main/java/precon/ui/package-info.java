/** The window: its frame, and a subpackage for each panel. */
@NullMarked
package precon.ui;

import org.jspecify.annotations.NullMarked;
