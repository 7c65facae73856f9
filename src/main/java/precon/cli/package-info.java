/** The command line: arguments in, one use case, text and an exit code out. */
@NullMarked
package precon.cli;

import org.jspecify.annotations.NullMarked;
