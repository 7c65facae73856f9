/** The label sets: the correspondences of objects across scenes. */
@NullMarked
package precon.ui.sets;

import org.jspecify.annotations.NullMarked;
