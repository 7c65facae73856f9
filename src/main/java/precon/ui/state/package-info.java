/** What the window's panels share: the open project, the selection, and work done in the background. */
@NullMarked
package precon.ui.state;

import org.jspecify.annotations.NullMarked;
