package precon.forest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import precon.element.ElementFinder;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.measure.Offset;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.model.Learner;
import precon.model.Model;
import precon.model.Prediction;
import precon.model.Provenance;
import precon.model.TooFewLabels;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Parallel;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/**
 * The paper's baseline: one Gaussian per class for every coordinate of every element, in the world and from each
 * object. A coordinate that a scene lacks is left out.
 *
 * @param logOdds of a valid scene, before any is seen
 */
public record NaiveBayes(Provenance provenance, ElementFinder finder, double logOdds, List<Feature> features)
        implements Model {
    private static final int LEAST_SAMPLES = 2;

    /** An offset with its distribution in each class. */
    public record Feature(Offset offset, Gaussian valid, Gaussian invalid) {}

    /** Independent on each axis. */
    public record Gaussian(Vec3 mean, Vec3 variance) {
        /** Keeps a coordinate that never varies from deciding alone: a tenth of a millimetre, squared. */
        private static final double LEAST_VARIANCE = 1e-8;

        static Gaussian of(List<Vec3> samples) {
            Vec3 mean = samples.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / samples.size());
            Vec3 squares = samples.stream()
                    .map(sample -> sample.minus(mean).scaledBy(sample.minus(mean)))
                    .reduce(Vec3.ZERO, Vec3::plus);
            return new Gaussian(mean, squares.times(1.0 / (samples.size() - 1)).max(Vec3.all(LEAST_VARIANCE)));
        }

        double logDensity(Vec3 sample) {
            double sum = 0;
            for (Axis axis : Axis.values()) {
                double away = sample.along(axis) - mean.along(axis);
                sum -= (away * away / variance.along(axis) + Math.log(2 * Math.PI * variance.along(axis))) / 2;
            }
            return sum;
        }
    }

    public static final Learner LEARNER = new Learner() {
        @Override
        public String method() {
            return "bayes";
        }

        @Override
        public List<Setting<?>> settings() {
            return ElementFinder.SETTINGS;
        }

        @Override
        public Class<NaiveBayes> modelType() {
            return NaiveBayes.class;
        }

        @Override
        public NaiveBayes learn(Skill skill, Progress progress) {
            TooFewLabels.refuse(skill);
            ElementFinder finder = ElementFinder.of(skill);
            List<SceneElements> valid = Parallel.map(skill.scenesMarked(Verdict.VALID), finder::elementsOf);
            List<SceneElements> invalid = Parallel.map(skill.scenesMarked(Verdict.INVALID), finder::elementsOf);
            List<SceneElements> all =
                    Stream.concat(valid.stream(), invalid.stream()).toList();
            List<Feature> features =
                    Parallel.map(offsets(all), progress, offset -> feature(offset, valid, invalid)).stream()
                            .flatMap(Optional::stream)
                            .toList();
            return new NaiveBayes(
                    Provenance.of(skill, this), finder, Math.log((double) valid.size() / invalid.size()), features);
        }
    };

    public NaiveBayes {
        features = List.copyOf(features);
    }

    @Override
    public Prediction predict(Scene scene) {
        SceneElements elements = finder.elementsOf(scene);
        double odds = logOdds;
        for (Feature feature : features) {
            Vec3 value = feature.offset.read(elements);
            if (value != null) {
                odds += feature.valid.logDensity(value) - feature.invalid.logDensity(value);
            }
        }
        return new Prediction(odds > 0, 1 / (1 + Math.exp(-odds)));
    }

    @Override
    public List<String> roles() {
        return ElementSet.rolesOf(features.stream().map(feature -> feature.offset.element()));
    }

    @Override
    public String summary() {
        return Words.count(3L * features.size(), "feature") + ".";
    }

    private static List<Offset> offsets(List<SceneElements> scenes) {
        List<ElementSet> singles = ElementFinder.setsIn(scenes).stream()
                .filter(set -> ElementFinder.isSingle(set, scenes))
                .toList();
        var offsets = new ArrayList<Offset>();
        for (ElementSet element : singles) {
            offsets.add(Offset.between(element, null));
            singles.stream()
                    .filter(reference -> reference.kind() == ElementKind.OBJECT && !reference.equals(element))
                    .forEach(reference -> offsets.add(Offset.between(element, reference)));
        }
        return offsets;
    }

    private static Optional<Feature> feature(Offset offset, List<SceneElements> valid, List<SceneElements> invalid) {
        List<Vec3> ofValid = samples(offset, valid);
        List<Vec3> ofInvalid = samples(offset, invalid);
        return Math.min(ofValid.size(), ofInvalid.size()) < LEAST_SAMPLES
                ? Optional.empty()
                : Optional.of(new Feature(offset, Gaussian.of(ofValid), Gaussian.of(ofInvalid)));
    }

    private static List<Vec3> samples(Offset offset, List<SceneElements> scenes) {
        return scenes.stream()
                .flatMap(scene -> Stream.ofNullable(offset.read(scene)))
                .toList();
    }
}
