/** Commands about files. */
@NullMarked
package precon.cli.file;

import org.jspecify.annotations.NullMarked;
