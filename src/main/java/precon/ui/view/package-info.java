/** The 3D view: a picture, a camera that the mouse moves, and the tools that act in it. */
@NullMarked
package precon.ui.view;

import org.jspecify.annotations.NullMarked;
