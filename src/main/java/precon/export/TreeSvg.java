package precon.export;

import java.util.List;
import precon.export.chart.Wrapping;
import precon.forest.Forest;
import precon.forest.NodeTest;
import precon.forest.Tree;
import precon.picture.RegionFigures;
import precon.picture.Rgb;
import precon.picture.TreeLayout;
import precon.work.Markup;
import precon.work.Words;

/** A tree as an SVG drawing: boxes with each test in words, and one scene's path if there is one. */
public final class TreeSvg {
    private static final int BOX_WIDTH = 190;
    private static final int COLUMN = 240;
    private static final int LINE_LETTERS = 27;
    private static final int LINE_HEIGHT = 15;

    private final Forest forest;
    private final TreeLayout layout;
    private final List<Integer> path;
    private final int boxHeight;
    private final StringBuilder svg = new StringBuilder();

    private TreeSvg(Forest forest, Tree tree, List<Integer> path) {
        this.forest = forest;
        this.path = path;
        layout = new TreeLayout(tree);
        boxHeight = 30
                + LINE_HEIGHT
                        * tree.nodes().stream()
                                .mapToInt(node -> lines(node).size())
                                .max()
                                .orElseThrow();
    }

    public static String of(Forest forest, Tree tree, List<Integer> path) {
        return new TreeSvg(forest, tree, path).draw();
    }

    private String draw() {
        int width = layout.columns() * COLUMN - 30;
        int height = layout.rows() * (boxHeight + 26);
        svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + width + " " + height + "\" font-family=\"sans-serif\" font-size=\"12\">\n");
        svg.append("<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n");
        for (int node = 1; node < layout.tree().nodes().size(); node++) {
            edge(node);
        }
        for (int node = 0; node < layout.tree().nodes().size(); node++) {
            box(node);
        }
        return svg.append("</svg>\n").toString();
    }

    private int left(int node) {
        return 10 + layout.depth(node) * COLUMN;
    }

    private int top(int node) {
        return 10 + layout.lane(node) * (boxHeight + 26);
    }

    private String stroke(int node) {
        return path.contains(node) ? "stroke=\"#0969da\" stroke-width=\"2.5\"" : "stroke=\"#8c959f\"";
    }

    private void edge(int node) {
        int parent = layout.parent(node);
        int middle = top(node) + boxHeight / 2;
        svg.append("<path d=\"M" + (left(parent) + BOX_WIDTH) + " " + (top(parent) + boxHeight / 2) + "h14V" + middle
                + "H" + left(node) + "\" fill=\"none\" " + stroke(node) + "/>\n");
        text(left(node) - 28, middle - 5, "#57606a", layout.tree().node(parent).passed() == node ? "yes" : "no");
    }

    private void box(int index) {
        Tree.Node node = layout.tree().node(index);
        String fill = node.isLeaf() ? Rgb.hex(Rgb.mix(RegionFigures.colour(node.vote()), 0xFFFFFF, 0.65)) : "#f6f8fa";
        svg.append("<rect x=\"" + left(index) + "\" y=\"" + top(index) + "\" width=\"" + BOX_WIDTH + "\" height=\""
                + boxHeight + "\" rx=\"6\" fill=\"" + fill + "\" " + stroke(index) + "/>\n");
        List<String> lines = lines(node);
        for (int line = 0; line < lines.size(); line++) {
            text(left(index) + 8, top(index) + 18 + line * LINE_HEIGHT, "#1f2328", lines.get(line));
        }
        text(
                left(index) + 8,
                top(index) + boxHeight - 8,
                "#57606a",
                node.valid() + " valid, " + node.invalid() + " invalid");
    }

    private void text(int x, int y, String colour, String words) {
        svg.append("<text x=\"" + x + "\" y=\"" + y + "\" fill=\"" + colour + "\">" + Markup.text(words) + "</text>\n");
    }

    private List<String> lines(Tree.Node node) {
        NodeTest test = node.test();
        String words =
                test == null ? (node.vote() ? "Votes valid" : "Votes invalid") : Words.capitalised(forest.words(test));
        return Wrapping.lines(words, LINE_LETTERS);
    }
}
