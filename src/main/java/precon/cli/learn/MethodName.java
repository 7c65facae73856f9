package precon.cli.learn;

import java.util.Iterator;
import picocli.CommandLine;
import precon.model.Learner;
import precon.work.BadInputException;
import precon.workbench.Methods;

/** Makes an unknown method a wrong call, and lists the known ones in the help. */
final class MethodName implements CommandLine.ITypeConverter<Learner>, Iterable<String> {
    @Override
    public Learner convert(String name) {
        try {
            return Methods.named(name);
        } catch (BadInputException unknown) {
            throw new CommandLine.TypeConversionException(unknown.getMessage());
        }
    }

    @Override
    public Iterator<String> iterator() {
        return Methods.all().stream().map(Learner::method).iterator();
    }
}
