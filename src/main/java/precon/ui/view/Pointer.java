package precon.ui.view;

import java.util.Optional;
import precon.render.Frame;
import precon.render.Pick;

/** The mouse over a frame. Its place is in the frame's own measure, so {@code frame.view()} projects to it. */
public record Pointer(double x, double y, Frame frame, boolean shift, boolean shortcut, int clicks) {
    private static final int REACH_PIXELS = 4;

    /** What is under the pointer, or failing that just beside it. */
    public Optional<Pick> pick() {
        return frame.pickNear(x, y, REACH_PIXELS);
    }
}
