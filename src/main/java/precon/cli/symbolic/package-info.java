/** Commands about descriptions and releases. */
@NullMarked
package precon.cli.symbolic;

import org.jspecify.annotations.NullMarked;
