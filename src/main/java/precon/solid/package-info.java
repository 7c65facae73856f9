/** The triangles of boxes, cylinders and other solids, from FXyz, as plain arrays. */
@NullMarked
package precon.solid;

import org.jspecify.annotations.NullMarked;
