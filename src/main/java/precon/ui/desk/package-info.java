/** What a workspace is, and what it is given to work with. */
@NullMarked
package precon.ui.desk;

import org.jspecify.annotations.NullMarked;
