/** Commands about projects and pictures. */
@NullMarked
package precon.cli.project;

import org.jspecify.annotations.NullMarked;
