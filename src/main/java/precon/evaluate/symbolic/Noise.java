package precon.evaluate.symbolic;

import java.util.SplittableRandom;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.relation.Describer;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.symbolic.Described;
import precon.symbolic.Gaussian;
import precon.work.Words;

/** The paper's three levels of normal measurement noise, per axis, on the subject's pose. */
enum Noise {
    NONE("no noise", 0, 0),
    LOW("low noise", 0.005, 1),
    HIGH("high noise", 0.025, 5);

    private final String title;
    private final double metres;
    private final double degrees;

    Noise(String title, double metres, double degrees) {
        this.title = title;
        this.metres = metres;
        this.degrees = degrees;
    }

    String title() {
        return title;
    }

    String inWords() {
        return this == NONE
                ? ""
                : "The subject's pose has noise of " + Words.length(metres) + " and " + Words.decimal(degrees, 0)
                        + "° per axis. ";
    }

    /** The labels stay those of the true poses. */
    Described on(Skill skill, Describer describer, SplittableRandom random) {
        return Described.of(
                describer,
                skill.examples().stream()
                        .map(scene -> {
                            Vec3 shift = Gaussian.vector(random).times(metres);
                            Rotation turn =
                                    Rotation.ofVector(Gaussian.vector(random).times(Math.toRadians(degrees)));
                            return this == NONE
                                    ? scene
                                    : scene.changing(
                                            Describer.called(describer.subject(), scene).stream()
                                                    .map(SceneObject::name)
                                                    .toList(),
                                            object -> object.withPose(object.pose()
                                                    .turnedAbout(object.centre(), turn)
                                                    .shiftedBy(shift)));
                        })
                        .toList());
    }
}
