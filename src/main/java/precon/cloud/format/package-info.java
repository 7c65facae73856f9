/** Reads and writes cloud and mesh files; a bad file is reported with its name and the place. */
@NullMarked
package precon.cloud.format;

import org.jspecify.annotations.NullMarked;
