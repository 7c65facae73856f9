/** Finds the points of a scan that a gesture over a frame covers. */
@NullMarked
package precon.render.select;

import org.jspecify.annotations.NullMarked;
