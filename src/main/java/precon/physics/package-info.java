/** Releases an object in fixed time steps, and judges where it settles. */
@NullMarked
package precon.physics;

import org.jspecify.annotations.NullMarked;
