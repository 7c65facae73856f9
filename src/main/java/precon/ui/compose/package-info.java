/** Making new scenes by moving, turning, adding and removing objects. */
@NullMarked
package precon.ui.compose;

import org.jspecify.annotations.NullMarked;
