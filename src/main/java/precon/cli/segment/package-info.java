/** Commands about objects and parts. */
@NullMarked
package precon.cli.segment;

import org.jspecify.annotations.NullMarked;
