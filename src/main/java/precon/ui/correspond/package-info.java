/** The grid of scenes by label sets, with the roles that Precon proposes. */
@NullMarked
package precon.ui.correspond;

import org.jspecify.annotations.NullMarked;
