/** Commands about forests. */
@NullMarked
package precon.cli.learn;

import org.jspecify.annotations.NullMarked;
