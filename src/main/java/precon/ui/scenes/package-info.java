/** The list of scenes, with thumbnails, labels and votes. */
@NullMarked
package precon.ui.scenes;

import org.jspecify.annotations.NullMarked;
