/** Immutable point clouds, subsets of them, neighbour search and normals. */
@NullMarked
package precon.cloud;

import org.jspecify.annotations.NullMarked;
