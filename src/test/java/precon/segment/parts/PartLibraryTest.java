package precon.segment.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static precon.segment.parts.Things.facing;
import static precon.segment.parts.Things.overlap;
import static precon.segment.parts.Things.part;
import static precon.segment.parts.Things.where;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import precon.cloud.CloudRef;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.disk.Json;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.project.LabelSetEdits;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.segment.Contacts;
import precon.segment.objects.PieceNotes;
import precon.work.Settings;

class PartLibraryTest {
    private static final Scene DEMO = Things.cutting("demo", Verdict.DEMO);
    private static final Skill SKILL = Skill.of("cut", List.of(DEMO));
    private static final SceneObject KNIFE = DEMO.object("knife").orElseThrow();
    private static final SceneObject FOOD = DEMO.object("food").orElseThrow();
    private static final PartKind BLADE = new PartKind("knife", "food side", "food");
    private static final Vec3 DOWN = Vec3.UP.times(-1);

    @Test
    void anEdgeGivesItsBladeAndABroadContactItsFace() {
        PartLibrary library = PartLibrary.learn(SKILL);

        assertThat(library.kinds())
                .extracting(kind -> kind.role() + ": " + kind.name())
                .containsExactly("food: knife side", "food: table side", "knife: food side");
        assertThat(overlap(part(library, KNIFE, "food side"), where(KNIFE, at -> at.x() > -0.079)))
                .isGreaterThan(0.95);
        assertThat(part(library, FOOD, "knife side")).isEqualTo(facing(FOOD, Vec3.UP));
        assertThat(part(library, FOOD, "table side")).isEqualTo(facing(FOOD, DOWN));
    }

    @Test
    void aBladeWithoutNormalsStillTouchesWithItsEdge() {
        PointCloud cloud = KNIFE.shape().surface().cloud();
        SceneObject bare = Things.object("knife", new PointCloud(cloud.origin(), cloud.offsets()), KNIFE.pose());

        assertThat(Contacts.of(Settings.USUAL).between(bare, FOOD).size()).isGreaterThan(10);
    }

    @Test
    void aCanTouchedOnItsSideGivesTheWholeSide() {
        var can = SceneObject.of(
                "can",
                "can",
                new SolidShape(SolidShape.Kind.CYLINDER, new Vec3(0.06, 0.06, 0.1), List.of()),
                Pose.IDENTITY);
        var tool = SceneObject.of(
                "tool", "tool", SolidShape.box(new Vec3(0.1, 0.01, 0.01)), Pose.at(new Vec3(0.082, 0, 0)));

        assertThat(PartFinder.of(Settings.USUAL).fromContact(can, tool))
                .isEqualTo(where(can, at -> Math.abs(at.z()) < 0.0499));
    }

    @Test
    void thePapersGrabCutKeepsItsContactsAndGrowsThemToTheFace() {
        PartLibrary library = PartLibrary.learn(SKILL.withSettings(Settings.USUAL.with(PartFinder.CHOICE, "grabcut")));
        PointSet touching = Contacts.of(Settings.USUAL).between(FOOD, KNIFE);
        PointSet top = part(library, FOOD, "knife side");

        assertThat(touching.without(top)).isEqualTo(PointSet.EMPTY);
        assertThat(overlap(top, facing(FOOD, Vec3.UP))).isGreaterThan(overlap(touching, facing(FOOD, Vec3.UP)));
    }

    @Test
    void partsCarryOverToOtherObjectsInAnyFrame() {
        PartLibrary library = PartLibrary.learn(SKILL);
        var random = new Random(2);
        for (int trial = 0; trial < 6; trial++) {
            PointCloud other = Things.knife(0.1 + 0.02 * trial, 0.11, trial == 0 ? 0.0012 : 0.003);
            SceneObject knife = Things.reframed(Things.object("knife", other, Pose.IDENTITY), random);
            PointCloud block = Things.block(new Vec3(0.05 + 0.01 * trial, 0.09, 0.045));
            SceneObject food = Things.reframed(Things.object("food", block, Pose.IDENTITY), random);

            assertThat(overlap(part(library, knife, "food side"), where(knife, at -> at.x() > 0.0005)))
                    .isGreaterThan(0.9);
            assertThat(overlap(part(library, food, "knife side"), facing(food, Vec3.UP)))
                    .isGreaterThan(0.9);
            assertThat(library.shownPartsOf(food)).isEmpty();
        }
    }

    @Test
    void aRodsTopIsUpHoweverItHasRolled() {
        var lying = new Pose(new Vec3(0, 0, 0.02), Rotation.NONE);
        SceneObject shown = SceneObject.of(
                "rod", "rod", new SolidShape(SolidShape.Kind.SPHERE, new Vec3(0.16, 0.04, 0.04), List.of()), lying);
        PartLibrary library =
                PartLibrary.EMPTY.with(shown, new Part("rod", "top", "", where(shown, at -> at.z() > 0.025)));
        SceneObject rolled = shown.withShape(
                        new SolidShape(SolidShape.Kind.SPHERE, new Vec3(0.19, 0.04, 0.04), List.of()))
                .withPose(lying.after(new Pose(Vec3.ZERO, Rotation.about(Axis.X.direction(), 0.8))));

        assertThat(overlap(part(library, rolled, "top"), where(rolled, at -> at.z() > 0.025)))
                .isGreaterThan(0.7);
    }

    @Test
    void singleViewsThatHideTheContactStillGiveParts() {
        Function<Vec3, Scene> seenFrom = eye -> DEMO.withObjects(DEMO.objects().stream()
                .map(object -> {
                    Surface whole = object.shape().surface();
                    PointSet seen = PointSet.where(
                            whole.size(), i -> whole.normals().get(i).dot(eye) > 0);
                    return Things.object(object.role(), whole.cloud().subset(seen), object.pose());
                })
                .toList());
        Skill scanned = Skill.of("cut", List.of(seenFrom.apply(new Vec3(1, 1, 1))));
        Scene other = seenFrom.apply(new Vec3(-1, -1, 1));
        SceneObject knife = other.object("knife").orElseThrow();
        SceneObject food = other.object("food").orElseThrow();
        PartLibrary library = PartLibrary.learn(scanned);

        assertThat(overlap(part(library, knife, "food side"), where(knife, at -> at.x() > -0.079)))
                .isGreaterThan(0.85);
        assertThat(overlap(part(library, food, "knife side"), facing(food, Vec3.UP)))
                .isGreaterThan(0.85);
        assertThat(PartLibrary.learn(scanned.withSettings(Settings.USUAL.with(Contacts.HIDDEN, false)))
                        .kinds())
                .isEmpty();
    }

    @Test
    void aSavedLibraryFindsTheSameParts() throws IOException {
        PartLibrary library = PartLibrary.learn(SKILL);
        PartLibrary read = Json.MAPPER.readValue(Json.text(library), PartLibrary.class);
        SceneObject other = Things.object("knife", Things.knife(0.2, 0.08, 0.005), Pose.IDENTITY);

        assertThat(read).isEqualTo(library);
        assertThat(read.partsOf(other)).isNotEmpty().isEqualTo(library.partsOf(other));
    }

    @Test
    void labellingASceneDoesNotLearnThePartsAgain() {
        Skill more = SKILL.withScenes(List.of(DEMO, DEMO.withName("other").withVerdict(Verdict.VALID)));

        assertThat(PartLibrary.learn(more)).isSameAs(PartLibrary.learn(SKILL));
    }

    @Test
    void namesAndDabsSurviveRenamingPartsAndRoles() {
        PointSet tip = where(KNIFE, at -> at.x() > 0.055);
        Skill dabbed = PartEdits.dabbing(SKILL, KNIFE.shape().key(), BLADE, tip, false);
        PointSet expected = part(PartLibrary.learn(dabbed), KNIFE, "food side");
        Skill named =
                LabelSetEdits.rename("food", "a \"cake\"").change().apply(PartEdits.renaming(dabbed, BLADE, "blade"));
        Skill unnamed = LabelSetEdits.rename("food", "cake").change().apply(dabbed);

        assertThat(expected.intersection(tip)).isEqualTo(PointSet.EMPTY);
        assertThat(part(PartLibrary.learn(named), KNIFE, "blade")).isEqualTo(expected);
        assertThat(part(PartLibrary.learn(unnamed), KNIFE, "cake side")).isEqualTo(expected);
        assertThat(PartLibrary.learn(PartEdits.renaming(dabbed, BLADE, "")).partsOf(KNIFE))
                .isEmpty();
    }

    @Test
    void dabsFollowAnObjectThatIsCutAgainFromItsScan() {
        CloudRef scan = KNIFE.shape().file().orElseThrow();
        int size = scan.surface().size();
        SceneObject first = KNIFE.withShape(new PieceShape(scan, PointSet.parse("10-" + (size - 1))));
        SceneObject second = KNIFE.withShape(new PieceShape(scan, PointSet.parse("0-20,30-" + (size - 1))));
        var kind = new PartKind("knife", "tip", "");
        Skill before = PartEdits.dabbing(
                Skill.of("cut", List.of(DEMO.withObjects(List.of(first)))),
                first.shape().key(),
                kind,
                PointSet.of(0, 15, 40),
                true);

        Skill after = PieceNotes.following(before, before.withScene(DEMO.withObjects(List.of(second))));

        assertThat(after.partMarks())
                .containsExactly(
                        new PartMarks(second.shape().key(), "knife", "tip", PointSet.of(10, 41), PointSet.EMPTY));
    }

    @Test
    void amongManyPaintedExamplesTheLikestIsCarriedOver() {
        var scenes = new ArrayList<Scene>();
        var marks = new ArrayList<PartMarks>();
        for (int index = 0; index < 20; index++) {
            // Long bars have the part at both ends; the one flat plate, which comes last, has it on top.
            boolean plate = index == 19;
            SceneObject shown = SceneObject.of(
                    "thing",
                    "thing",
                    SolidShape.box(plate ? new Vec3(0.1, 0.1, 0.02) : new Vec3(0.2 + 0.002 * index, 0.03, 0.03)),
                    Pose.IDENTITY);
            PointSet inside = plate ? facing(shown, Vec3.UP) : where(shown, at -> Math.abs(at.x()) > 0.09);
            scenes.add(Scene.of("scene " + index, Verdict.VALID, List.of(shown)));
            marks.add(new PartMarks(
                    shown.shape().key(),
                    "thing",
                    "end",
                    inside,
                    PointSet.all(shown.shape().surface().size()).without(inside)));
        }
        PartLibrary library = PartLibrary.learn(Skill.of("things", scenes).withPartMarks(marks));
        SceneObject unseen =
                SceneObject.of("thing", "thing", SolidShape.box(new Vec3(0.11, 0.1, 0.022)), Pose.IDENTITY);

        assertThat(part(library, scenes.get(7).objects().get(0), "end"))
                .isEqualTo(marks.get(7).inside());
        assertThat(overlap(part(library, unseen, "end"), facing(unseen, Vec3.UP)))
                .isGreaterThan(0.9);
    }

    @Test
    void tinyAndDegenerateObjectsDoNotFail() {
        PartLibrary library = PartLibrary.learn(SKILL);
        for (List<Vec3> points : List.of(
                List.of(Vec3.ZERO),
                List.of(Vec3.ZERO, Vec3.UP.times(0.01)),
                Collections.nCopies(9000, Vec3.ZERO),
                IntStream.range(0, 50).mapToObj(i -> new Vec3(0.001 * i, 0, 0)).toList())) {
            SceneObject odd = Things.object("knife", PointCloud.of(points), Pose.at(new Vec3(0, 0, 0.041)));
            Skill shown = Skill.of("odd", List.of(DEMO.withObjects(List.of(FOOD, odd))));

            assertThat(library.partsOf(odd)).allMatch(part -> part.points().end() <= points.size());
            assertThat(PartLibrary.learn(shown).partsOf(odd))
                    .allMatch(part -> part.points().end() <= points.size());
        }
    }
}
