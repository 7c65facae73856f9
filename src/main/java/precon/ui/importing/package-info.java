/** Brings scans into the open project. */
@NullMarked
package precon.ui.importing;

import org.jspecify.annotations.NullMarked;
