package precon.workbench;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import precon.element.ElementFinder;
import precon.explain.Why;
import precon.forest.Forest;
import precon.model.Model;
import precon.picture.Camera;
import precon.picture.ElementFigures;
import precon.picture.Look;
import precon.picture.Picture;
import precon.picture.ReasonFigures;
import precon.picture.ScenePicture;
import precon.render.Frame;
import precon.render.FrameImage;
import precon.render.Renderer;
import precon.render.Screen;
import precon.render.Viewpoints;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.segment.parts.PartLibrary;

/** A still picture of a scene with its parts and contacts and, given a forest, the regions that decide its vote. */
public final class DrawScene {

    /** The headline is the verdict in words; empty without a model. */
    public record Drawing(Frame frame, String headline) {
        public void writePng(OutputStream out) throws IOException {
            FrameImage.writePng(frame, headline, out);
        }
    }

    private DrawScene() {}

    public static Drawing draw(
            Skill skill, Scene scene, Optional<Model> model, Look look, Camera.Preset from, Screen screen) {
        Optional<Forest> forest = model.filter(Forest.class::isInstance).map(Forest.class::cast);
        Look painted = look;
        if (look.colouring() == Look.Colouring.PART) {
            ElementFinder finder =
                    forest.map(trained -> trained.vocabulary().finder()).orElseGet(() -> ElementFinder.of(skill));
            painted = look.withPatches(
                    ElementFigures.patches(PartLibrary.learn(skill).kinds(), finder.elementsOf(scene)));
        }
        Optional<Why> why = forest.map(trained -> Why.of(trained, trained.read(scene)));
        Picture picture = ScenePicture.of(skill.labelSets(), scene, painted)
                .with(why.map(known -> ReasonFigures.ranked(known.reasons())).orElse(List.of()));
        Camera aimed = from == Camera.Preset.OBLIQUE
                ? Viewpoints.ofSensor(picture, scene).orElseGet(() -> Viewpoints.clearest(picture, scene))
                : Camera.of(from);
        Camera camera = aimed.framing(picture.focus(), (double) screen.width() / screen.height());
        String headline = why.flatMap(known -> forest.map(known::headline))
                .or(() -> model.map(given -> given.predict(scene).valid() ? "Valid" : "Invalid"))
                .orElse("");
        return new Drawing(new Renderer().render(picture, camera, screen), headline);
    }
}
