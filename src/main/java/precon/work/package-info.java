/** Running work: progress, cancelling, threads, caches, settings and the one kind of error that users see. */
@NullMarked
package precon.work;

import org.jspecify.annotations.NullMarked;
