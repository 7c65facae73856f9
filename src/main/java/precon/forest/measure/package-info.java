/** What a test can measure in a scene, each with its words and its drawn region. */
@NullMarked
package precon.forest.measure;

import org.jspecify.annotations.NullMarked;
