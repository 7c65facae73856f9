package precon.label;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import precon.cloud.PixelGrid;
import precon.cloud.format.CloudFiles;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.workbench.FindObjects;

/** A rendered scan of a sample's scene, with the truth about its pixels. */
public record RawScan(Scene model, ScanRenderer image) {
    public static RawScan of(Scene model) {
        return new RawScan(
                model,
                new ScanRenderer(model, ScanRenderer.USUAL_VIEW, model.name().hashCode()));
    }

    /** Cut into objects automatically, and posed as the model scene is. */
    public Scene segmented() {
        var scan = new Scan(CloudFiles.inMemory(image.cloud(), model.name()), ScanRenderer.USUAL_VIEW);
        return FindObjects.in(new Scene(model.name(), model.verdict(), List.of(), scan));
    }

    /** The role of what most of a piece's points show; empty for clutter. */
    public String trueRole(SceneObject piece) {
        PixelGrid grid = piece.shape().surface().cloud().grid().orElseThrow();
        var votes = new int[model.objects().size() + 1];
        IntStream.range(0, piece.shape().surface().size())
                .forEach(point -> votes[image.objectAt(grid.pixelOf(point)) + 1]++);
        int most = IntStream.range(0, votes.length)
                .boxed()
                .max(Comparator.comparingInt(index -> votes[index]))
                .orElseThrow();
        return most == 0 ? "" : model.objects().get(most - 1).role();
    }

    /** The pieces that a person would give this role, the largest first. */
    public List<String> piecesOf(Scene segmented, String role) {
        return segmented.objects().stream()
                .filter(piece -> !piece.isTable() && trueRole(piece).equals(role))
                .sorted(Comparator.comparingInt(
                        piece -> -piece.shape().surface().size()))
                .map(SceneObject::name)
                .toList();
    }
}
