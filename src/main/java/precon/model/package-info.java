/** What all learners share: their contract, and where a model came from. */
@NullMarked
package precon.model;

import org.jspecify.annotations.NullMarked;
