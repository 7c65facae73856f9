package precon.cli.learn;

import java.util.Iterator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import precon.work.BadInputException;

/** An option's value that is one of a list. An unknown one is a wrong call, and the help shows the list. */
abstract class KnownName<T> implements CommandLine.ITypeConverter<T>, Iterable<String> {
    private final Function<String, T> lookUp;
    private final Supplier<Stream<String>> names;

    KnownName(Function<String, T> lookUp, Supplier<Stream<String>> names) {
        this.lookUp = lookUp;
        this.names = names;
    }

    @Override
    public T convert(String name) {
        try {
            return lookUp.apply(name);
        } catch (BadInputException unknown) {
            throw new CommandLine.TypeConversionException(unknown.getMessage());
        }
    }

    @Override
    public Iterator<String> iterator() {
        return names.get().iterator();
    }
}
