/** Says what to draw, as plain values: points, solids, lines, captions and a camera. */
@NullMarked
package precon.picture;

import org.jspecify.annotations.NullMarked;
