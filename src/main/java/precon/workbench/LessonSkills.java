package precon.workbench;

import java.nio.file.Path;
import java.util.List;
import precon.forest.grow.PaperForest;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.relation.Tolerance;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.work.Progress;
import precon.work.Settings;

/** The small skills that the lessons work on. */
public final class LessonSkills {
    private LessonSkills() {}

    public static Skill oneRawScan() {
        List<Path> files =
                ScanFiles.in(List.of(Sample.named("raw-scans").scans())).subList(0, 1);
        ImportScans.Options usual = ImportScans.suggest(files, null).options();
        return Skill.of(
                "pour",
                new ImportScans(files, new ImportScans.Options(usual.unit(), usual.placement(), "", false, null))
                        .all(Progress.NONE)
                        .scenes());
    }

    public static Skill placingWithOneTree() {
        Skill skill = Sample.named("place").skill();
        return skill.withSettings(skill.settings()
                .with(ChosenForest.METHOD, PaperForest.TREE.method())
                .with(PaperForest.ELEMENTS, PaperForest.Elements.OBJECTS));
    }

    public static List<Scene> placingTests() {
        return SceneTable.read(Sample.named("place").folder().resolve("test.csv"))
                .examples();
    }

    public static Skill twoBoxes() {
        var scene = Scene.of(
                "two boxes",
                Verdict.UNLABELLED,
                List.of(
                        SceneObject.of(
                                "small box",
                                "mo",
                                SolidShape.box(new Vec3(0.08, 0.06, 0.06)),
                                Pose.at(new Vec3(0.1, -0.24, 0.03))),
                        SceneObject.of(
                                "big box",
                                "do",
                                SolidShape.box(new Vec3(0.26, 0.2, 0.1)),
                                Pose.at(new Vec3(0, 0, 0.05)))));
        return Skill.of("boxes", List.of(scene)).withSettings(Settings.USUAL.withText(Tolerance.SETTING, "0.01"));
    }
}
