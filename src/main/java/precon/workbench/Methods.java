package precon.workbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import precon.forest.Forest;
import precon.forest.NaiveBayes;
import precon.forest.grow.PaperForest;
import precon.forest.grow.PreconForest;
import precon.model.Learner;
import precon.model.Model;
import precon.model.ModelFile;
import precon.symbolic.SymbolicLearners;
import precon.work.BadInputException;
import precon.work.Setting;
import precon.work.Words;

/** Every way to learn, by name. */
public final class Methods {
    public static final Learner DEFAULT = new PreconForest();

    private Methods() {}

    /** The methods whose models are a {@link Forest}, the default first. */
    public static List<Learner> forests() {
        return List.of(DEFAULT, PaperForest.FOREST, PaperForest.TREE);
    }

    public static List<Learner> all() {
        var all = new ArrayList<>(forests());
        all.add(NaiveBayes.LEARNER);
        all.addAll(SymbolicLearners.all());
        return List.copyOf(all);
    }

    public static Learner named(String method) {
        return all().stream()
                .filter(learner -> learner.method().equalsIgnoreCase(method))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no method \"" + method + "\". The methods are "
                        + Words.list(all().stream().map(Learner::method).toList()) + "."));
    }

    /** Every setting that some method reads. */
    public static List<Setting<?>> settings() {
        return all().stream()
                .<Setting<?>>flatMap(learner -> learner.settings().stream())
                .distinct()
                .toList();
    }

    /** Reads a saved model of any method. */
    public static Model load(Path file) {
        return ModelFile.read(file, all());
    }

    /** Reads a saved model that must have trees. */
    public static Forest loadForest(Path file) {
        return asForest(load(file), file);
    }

    public static Forest asForest(Model model, Path file) {
        if (model instanceof Forest forest) {
            return forest;
        }
        throw new BadInputException(
                file + ": made by the method \"" + model.provenance().method()
                        + "\", which has no trees. Train one with --method " + DEFAULT.method() + ".");
    }
}
