package precon.workbench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.disk.AtomicFile;
import precon.evaluate.Validation;
import precon.explain.Importance;
import precon.export.HtmlReport;
import precon.forest.Forest;
import precon.model.Learner;
import precon.model.Model;
import precon.model.Provenance;
import precon.model.TooFewLabels;
import precon.picture.Camera;
import precon.picture.Look;
import precon.render.FrameImage;
import precon.render.Screen;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.DescriptionReport;
import precon.symbolic.Fit;
import precon.work.BadInputException;
import precon.work.Parallel;
import precon.work.Progress;
import precon.work.Version;
import precon.work.Words;

/** A skill's rule, forest, results and scenes as one HTML page. What cannot be learned yet is said in its place. */
public final class WriteReport {
    private static final int MOST_PICTURES = 60;
    private static final int MOST_IMPORTANT = 8;
    private static final Screen PICTURE = Screen.still(600, 400, 1.3, Screen.Backdrop.LIGHT);

    private final Skill skill;
    private final HtmlReport page;

    private WriteReport(Skill skill) {
        this.skill = skill;
        page = new HtmlReport(skill.name());
    }

    public static void to(Path file, Skill skill, Progress progress) {
        AtomicFile.writeText(file, new WriteReport(skill).write(progress));
    }

    private String write(Progress progress) {
        page.note("In which arrangements can this skill run? "
                + Words.count(skill.scenes().size(), "scene") + ": "
                + Words.list(Arrays.stream(Verdict.values())
                        .filter(verdict -> !skill.scenesMarked(verdict).isEmpty())
                        .map(verdict -> skill.scenesMarked(verdict).size() + " "
                                + verdict.name().toLowerCase(Locale.ROOT))
                        .toList())
                + ". Written by Precon " + Version.current() + ".");
        Optional<String> advice = TooFewLabels.advice(skill);
        advice.ifPresent(page::paragraph);
        Optional<Forest> forest =
                advice.isPresent() ? Optional.empty() : Optional.of(ChosenForest.learn(skill, progress.slice(0, 0.1)));
        forest.ifPresent(learned -> {
            section("The rule", () -> rule(progress.slice(0.1, 0.2)));
            section(
                    "Results",
                    () -> Experiments.run(new Validation(), skill, List.of(), null, progress.slice(0.2, 0.7))
                            .charts()
                            .forEach(page::chart));
            section("The forest", () -> forest(learned));
        });
        page.heading("Scenes");
        scenes(forest, progress.slice(0.7, 1));
        return page.text();
    }

    private void section(String heading, Runnable content) {
        page.heading(heading);
        try {
            content.run();
        } catch (BadInputException impossible) {
            page.paragraph(String.valueOf(impossible.getMessage()));
        }
    }

    private void rule(Progress progress) {
        Described described = Described.of(skill);
        Description description = ChosenDescription.of(skill, described, progress);
        var report = DescriptionReport.of(described.describer(), description, Fit.of(description, described));
        page.paragraph(described.describer().inWords());
        table(
                List.of("The skill can run if", "As a predicate"),
                IntStream.range(0, report.words().size())
                        .mapToObj(line -> List.of(
                                report.words().get(line), report.description().get(line))));
        page.note("On the scenes that it was learned from: " + report.fitInWords() + ".");
    }

    private void forest(Forest forest) {
        Provenance made = forest.provenance();
        page.paragraph(forest.summary());
        page.note("Method " + made.method() + ", seed " + made.settings().get(Learner.SEED) + ", data fingerprint "
                + made.fingerprint() + ".");
        table(
                List.of("What it leans on", "Importance", "Trees"),
                Importance.of(forest).stream()
                        .limit(MOST_IMPORTANT)
                        .map(each -> List.of(
                                each.set().words(), Words.percent(each.share()), String.valueOf(each.trees()))));
        page.note("Its smallest tree:");
        page.tree(
                forest,
                Collections.min(
                        forest.trees(),
                        Comparator.comparingInt(tree -> tree.nodes().size())));
    }

    private void scenes(Optional<Forest> forest, Progress progress) {
        List<Scene> shown =
                skill.scenes().subList(0, Math.min(MOST_PICTURES, skill.scenes().size()));
        page.note(
                (shown.size() < skill.scenes().size() ? "The first " + shown.size() + ". " : "")
                        + "Parts are coloured and contacts pink. A region is teal where the scene meets its test, and orange where it does not. The tag is the scene's label.");
        page.gallery(Parallel.map(shown, progress, scene -> {
            DrawScene.Drawing drawing = DrawScene.draw(
                    skill,
                    scene,
                    forest.map(Model.class::cast),
                    Look.PLAIN.withCaptions(true),
                    Camera.Preset.OBLIQUE,
                    PICTURE);
            return new HtmlReport.Card(scene, drawing.headline(), FrameImage.jpeg(drawing.frame()));
        }));
    }

    private void table(List<String> header, Stream<List<String>> rows) {
        page.table(Stream.concat(Stream.of(header), rows).toList());
    }
}
