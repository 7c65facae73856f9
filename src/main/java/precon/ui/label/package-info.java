/** The Label workspace. */
@NullMarked
package precon.ui.label;

import org.jspecify.annotations.NullMarked;
