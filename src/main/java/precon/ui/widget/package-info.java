/** Small controls and dialogs that all panels use, so that they look alike. */
@NullMarked
package precon.ui.widget;

import org.jspecify.annotations.NullMarked;
