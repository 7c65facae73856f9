package precon.ui;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import precon.picture.Camera;
import precon.picture.Look;
import precon.render.Screen;
import precon.solid.Triangles;
import precon.symbolic.Described;
import precon.work.Progress;
import precon.work.Recomputable;
import precon.workbench.ChosenDescription;
import precon.workbench.ChosenForest;
import precon.workbench.DrawScene;
import precon.workbench.Sample;

/**
 * Runs the slow first time of things while the user still looks at the first screen: solids, the renderer, learning,
 * and loading the panels' classes. Nothing of it is kept but compiled code.
 */
final class WarmUp {

    private WarmUp() {}

    /** It stops between steps once the user has asked for something. */
    static void run(BooleanSupplier stillIdle) {
        var skill = new Recomputable<>(() -> Sample.named("push").skill());
        var screen = new Screen(480, 320, 1, Screen.Backdrop.DARK, 1, Screen.Quality.FINE);
        List<Runnable> steps = List.of(
                () -> Triangles.of(precon.solid.Form.BOX),
                WarmUp::loadClasses,
                () -> DrawScene.draw(
                        skill.get(),
                        skill.get().scenes().get(0),
                        Optional.empty(),
                        Look.PLAIN,
                        Camera.Preset.OBLIQUE,
                        screen),
                () -> DrawScene.draw(
                        skill.get(),
                        skill.get().scenes().get(0),
                        Optional.of(ChosenForest.learn(skill.get(), Progress.NONE)),
                        Look.PLAIN,
                        Camera.Preset.TOP,
                        screen),
                () -> ChosenDescription.of(skill.get(), Described.of(skill.get()), Progress.NONE));
        steps.stream().takeWhile(step -> stillIdle.getAsBoolean()).forEach(Runnable::run);
    }

    private static void loadClasses() {
        Path code = Path.of(URI.create(
                WarmUp.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        try (var jar = new ZipFile(code.toFile())) {
            List<String> names = jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith("precon/ui/") && name.endsWith(".class"))
                    .map(name -> name.replace(".class", "").replace('/', '.'))
                    .toList();
            for (String name : names) {
                Class.forName(name, false, WarmUp.class.getClassLoader());
            }
        } catch (IOException | ClassNotFoundException notFromAJar) {
            Logger.getLogger("precon").log(Level.FINE, "Classes load when they are needed", notFromAJar);
        }
    }
}
