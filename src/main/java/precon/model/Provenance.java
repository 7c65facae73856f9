package precon.model;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import precon.disk.Hash;
import precon.geometry.Vec3;
import precon.scene.PartMarks;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Settings;
import precon.work.Version;

/** How a model was made. The settings include the seed, and the fingerprint stands for the data it learned from. */
public record Provenance(
        String skill,
        String method,
        Settings settings,
        int validScenes,
        int invalidScenes,
        String fingerprint,
        String preconVersion) {

    public static Provenance of(Skill skill, Learner learner) {
        Settings settings = skill.settings()
                .resolved(learner.settings())
                .with(Learner.SEED, skill.settings().get(Learner.SEED));
        return new Provenance(
                skill.name(),
                learner.method(),
                settings,
                skill.scenesMarked(Verdict.VALID).size(),
                skill.scenesMarked(Verdict.INVALID).size(),
                fingerprint(skill),
                Version.current());
    }

    private static String fingerprint(Skill skill) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            for (Scene scene : skill.scenes()) {
                if (scene.verdict() != Verdict.UNLABELLED) {
                    out.write(scene.verdict().word().getBytes(StandardCharsets.UTF_16BE));
                    for (SceneObject object : scene.objects()) {
                        out.writeBytes(object.roles().toString());
                        out.write(object.shape().key().getBytes(StandardCharsets.UTF_8));
                        write(out, object.pose().position());
                        write(out, object.pose().rotation().vector());
                    }
                }
            }
            for (PartMarks marks : skill.partMarks()) {
                out.writeChars(String.join(
                        "\n",
                        marks.shapeKey(),
                        marks.role(),
                        marks.part(),
                        marks.inside().toString(),
                        marks.outside().toString()));
            }
            for (Map.Entry<String, Vec3> up : skill.ups().entrySet()) {
                out.writeChars(up.getKey());
                write(out, up.getValue());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return Hash.of(bytes.toByteArray());
    }

    private static void write(DataOutputStream out, Vec3 vector) throws IOException {
        out.writeDouble(vector.x());
        out.writeDouble(vector.y());
        out.writeDouble(vector.z());
    }
}
