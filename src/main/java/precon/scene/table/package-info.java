/** The scene table: one CSV row for each object of each scene. */
@NullMarked
package precon.scene.table;

import org.jspecify.annotations.NullMarked;
