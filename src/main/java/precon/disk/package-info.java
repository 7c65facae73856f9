/** Files that are replaced whole or not at all, their hashes, and versioned JSON. */
@NullMarked
package precon.disk;

import org.jspecify.annotations.NullMarked;
