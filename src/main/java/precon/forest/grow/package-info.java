/** Grows forests: the paper's, and ours. */
@NullMarked
package precon.forest.grow;

import org.jspecify.annotations.NullMarked;
