/** Says why a forest decides as it does, and where objects would have to be. */
@NullMarked
package precon.explain;

import org.jspecify.annotations.NullMarked;
