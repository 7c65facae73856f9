/** The symbolic description of the open scene. */
@NullMarked
package precon.ui.description;

import org.jspecify.annotations.NullMarked;
