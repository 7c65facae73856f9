/** The Parts workspace. */
@NullMarked
package precon.ui.parts;

import org.jspecify.annotations.NullMarked;
