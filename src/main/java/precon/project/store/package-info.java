/** The project folder: a versioned JSON file, its last good copy, and clouds under their content hashes. */
@NullMarked
package precon.project.store;

import org.jspecify.annotations.NullMarked;
