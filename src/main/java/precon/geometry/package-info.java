/** Vectors, boxes and poses: metres, radians, z up. */
@NullMarked
package precon.geometry;

import org.jspecify.annotations.NullMarked;
