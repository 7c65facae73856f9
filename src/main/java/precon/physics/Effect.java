package precon.physics;

import java.util.ArrayList;
import java.util.List;
import precon.relation.Describer;
import precon.relation.Fact;
import precon.relation.Party;
import precon.scene.Skill;
import precon.symbolic.Description;
import precon.symbolic.DescriptionParser;
import precon.symbolic.Lexicon;
import precon.symbolic.Parsed;
import precon.work.Setting;

/** What a release should lead to: conditions on the state at rest, and some that must also hold during the fall. */
public record Effect(Description atRest, Description always) {
    public static final Setting<String> SETTING = Setting.text(
            "effect",
            "Desired effect",
            "The conditions that make a simulated release valid. Empty: upright on the destination, with nothing else disturbed.",
            "");

    public static Effect of(Skill skill, Describer describer) {
        String chosen = skill.settings().get(SETTING);
        Parsed parsed = DescriptionParser.parse(
                        chosen.isBlank() ? usualText(skill, describer) : chosen,
                        Lexicon.of(skill, describer).forDrops())
                .orThrow("The desired effect");
        return new Effect(parsed.description(), parsed.always());
    }

    /** The effect for this skill's objects where the user has given none. */
    public static String usualText(Skill skill, Describer describer) {
        String subject = Fact.arguments(describer.subject(), "");
        var lines = new ArrayList<>(List.of("tilt" + subject + " <= 10 deg", "always tilt" + subject + " <= 60 deg"));
        if (!describer.destination().isEmpty()) {
            String pair = Fact.arguments(describer.subject(), describer.destination());
            lines.addAll(List.of("not DC|EC-xy" + pair, "distance" + pair + " <= 3 mm", "height" + pair + " >= 0 mm"));
        }
        skill.scenes().stream()
                .flatMap(scene -> describer.describe(scene).stream())
                .limit(1)
                .flatMap(situation -> situation.others().stream())
                .filter(other -> Material.of(other.object()).isLoose())
                .map(other -> other.object().roles().isEmpty()
                        ? Party.CLUTTER
                        : other.object().role())
                .distinct()
                .forEach(name -> lines.add("moved" + Fact.arguments(name, "") + " <= 5 mm"));
        return String.join("\n", lines);
    }
}
