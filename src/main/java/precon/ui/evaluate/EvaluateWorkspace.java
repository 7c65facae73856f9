package precon.ui.evaluate;

import precon.ui.desk.Desk;
import precon.ui.desk.Workspace;

/** The Evaluate workspace. */
public final class EvaluateWorkspace implements Workspace {
    public EvaluateWorkspace(Desk desk) {}
}
