package precon.physics;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.work.BadInputException;
import precon.work.Setting;
import precon.work.Words;

/**
 * What physics needs beyond an object's shape. It is kept in further columns of the scene table.
 *
 * @param mass in kilograms; zero for a fixed object
 * @param wallMasses if given, each wall is a body of its own, and fixed where its mass is zero
 */
public record Material(double mass, double friction, List<Double> wallMasses) {
    public static final String MASS = "mass";
    public static final String FRICTION = "friction";
    public static final String WALL_MASSES = "wall_masses";

    public static final double USUAL_FRICTION = 0.5;
    private static final double MOST = 1e6;

    public static Material of(SceneObject object) {
        List<Double> wallMasses = cell(object, WALL_MASSES).stream()
                .flatMap(text -> Stream.of(text.split("[\\s;]+", -1)))
                .map(text -> number(object, WALL_MASSES, text))
                .toList();
        int walls = object.shape() instanceof SolidShape solid ? solid.walls().size() : 0;
        if (!wallMasses.isEmpty() && wallMasses.size() != walls) {
            throw new BadInputException("\"" + object.name() + "\" has " + Words.count(walls, "wall") + " but "
                    + wallMasses.size() + " " + WALL_MASSES + ".");
        }
        return new Material(
                cell(object, MASS).map(text -> number(object, MASS, text)).orElse(0.0),
                cell(object, FRICTION)
                        .map(text -> number(object, FRICTION, text))
                        .orElse(USUAL_FRICTION),
                wallMasses);
    }

    /** The object with this text in a column, or without the column if the text is blank. */
    public static SceneObject with(SceneObject object, String column, String text) {
        var extras = new TreeMap<>(object.extras());
        extras.keySet().removeIf(column::equalsIgnoreCase);
        if (!text.isBlank()) {
            extras.put(column, Words.decimal(number(object, column, text), 9));
        }
        return object.withExtras(extras);
    }

    public boolean isLoose() {
        return mass > 0 || wallMasses.stream().anyMatch(wallMass -> wallMass > 0);
    }

    public static Optional<String> cell(SceneObject object, String column) {
        return object.extras().entrySet().stream()
                .filter(extra -> extra.getKey().equalsIgnoreCase(column))
                .map(extra -> extra.getValue().strip())
                .filter(text -> !text.isEmpty())
                .findFirst();
    }

    static double number(SceneObject object, String column, String text) {
        return Setting.decimal(column, "", "", 0, 0, MOST)
                .reader()
                .apply(text.replace(',', '.'))
                .orElseThrow(() -> new BadInputException("The " + column + " of \"" + object.name()
                        + "\" must be a number from 0 to a million, not \"" + text + "\"."));
    }
}
