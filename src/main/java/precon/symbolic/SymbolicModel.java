package precon.symbolic;

import com.fasterxml.jackson.core.type.TypeReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import precon.disk.Json;
import precon.model.Model;
import precon.model.Prediction;
import precon.model.Provenance;
import precon.relation.Describer;
import precon.relation.Party;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.work.BadInputException;

/** A learned description. Its printed conditions alone decide; the fit is that on the scenes it learned from. */
public record SymbolicModel(Provenance provenance, Describer describer, Description description, Fit fit)
        implements Model {
    /** The score is 1 if all conditions hold, and otherwise half the share that do. */
    @Override
    public Prediction predict(Scene scene) {
        return describer
                .describe(scene)
                .map(situation -> {
                    int all = description.conditions().size();
                    long held = description.conditions().stream()
                            .filter(condition -> condition.holds(situation))
                            .count();
                    return held == all ? new Prediction(true, 1) : new Prediction(false, 0.5 * held / all);
                })
                .orElse(new Prediction(false, 0));
    }

    /** Where scenes have no roles, these are objects' names. */
    @Override
    public List<String> roles() {
        return Stream.concat(Stream.of(describer.subject()), description.arguments().stream())
                .filter(name -> !name.equals(Party.CLUTTER) && !name.equalsIgnoreCase(SceneObject.TABLE))
                .toList();
    }

    /** Sentences: the conditions that the scene breaks, or all of them if it breaks none. */
    public List<String> reasons(Scene scene) {
        return describer
                .describe(scene)
                .map(situation -> description.accepts(situation)
                        ? description.conditions().stream()
                                .map(condition -> "It holds that " + condition.inWords(situation) + ".")
                                .toList()
                        : description.objections(situation))
                .orElse(List.of("There is no " + describer.subject() + "."));
    }

    /** The names of the scene's objects that the description speaks of. */
    public List<String> relevantObjects(Scene scene) {
        return describer.describe(scene).stream()
                .flatMap(situation -> Stream.concat(
                        Stream.of(situation.subject()),
                        description.arguments().stream().flatMap(argument -> situation.called(argument).stream())))
                .map(party -> party.object().name())
                .distinct()
                .toList();
    }

    /** Refuses a model of another kind. */
    public static SymbolicModel from(Model model) {
        if (model instanceof SymbolicModel symbolic) {
            return symbolic;
        }
        throw new BadInputException("This needs a model that is a description, as from --method rule, not one made by "
                + model.provenance().method() + ".");
    }

    @Override
    public Map<String, Object> facts() {
        return Json.MAPPER.convertValue(report(), new TypeReference<LinkedHashMap<String, Object>>() {});
    }

    @Override
    public String summary() {
        return report().text();
    }

    public DescriptionReport report() {
        return DescriptionReport.of(describer, description, fit);
    }
}
