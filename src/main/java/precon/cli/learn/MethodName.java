package precon.cli.learn;

import precon.model.Learner;
import precon.workbench.Methods;

/** The value of {@code --method}. */
final class MethodName extends KnownName<Learner> {
    MethodName() {
        super(Methods::named, () -> Methods.all().stream().map(Learner::method));
    }
}
