package precon.export;

import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import precon.evaluate.Chart;
import precon.export.chart.ChartFormat;
import precon.forest.Forest;
import precon.forest.Tree;
import precon.scene.Scene;
import precon.work.Markup;

/** One HTML page that needs no other file. All text goes through {@link Markup}, and the page runs no script. */
public final class HtmlReport {
    private static final String STYLE = """
            body { font: 15px/1.5 system-ui, sans-serif; color: #1f2328; max-width: 1080px; margin: 2em auto; padding: 0 1.5em; }
            h1 { margin-bottom: 0; } h2 { margin-top: 2em; border-bottom: 1px solid #d0d7de; }
            h1, p, td, figcaption { overflow-wrap: anywhere; }
            table { border-collapse: collapse; margin: 1em 0; } th { text-align: left; color: #57606a; font-weight: 600; }
            td, th { padding: 3px 18px 3px 0; border-bottom: 1px solid #eaeef2; vertical-align: top; }
            .note { color: #57606a; } .wide { overflow-x: auto; margin: 1em 0; }
            .gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(320px, 1fr)); gap: 18px; }
            figure { margin: 0; border: 1px solid #d0d7de; border-radius: 8px; overflow: hidden; break-inside: avoid; }
            figure img { width: 100%; display: block; } figcaption { padding: 8px 12px; font-size: 14px; }
            .label { float: right; padding: 0 8px; border-radius: 9px; background: #eaeef2; }
            .label:empty { display: none; } .valid { background: #a9e3d9; } .invalid { background: #f9cdb1; }
            """;

    /** A scene's picture, as a JPEG, with what the forest says of it. */
    public static final class Card {
        private final Scene scene;
        private final String verdict;
        private final byte[] jpeg;

        public Card(Scene scene, String verdict, byte[] jpeg) {
            this.scene = scene;
            this.verdict = verdict;
            this.jpeg = jpeg;
        }
    }

    private final StringBuilder html = new StringBuilder();

    public HtmlReport(String title) {
        html.append(
                "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n");
        html.append(element("title", title))
                .append("<style>\n")
                .append(STYLE)
                .append("</style>\n")
                .append(element("h1", title));
    }

    public void heading(String text) {
        html.append(element("h2", text));
    }

    public void paragraph(String text) {
        html.append(element("p", text));
    }

    public void note(String text) {
        html.append("<p class=\"note\">").append(Markup.text(text)).append("</p>\n");
    }

    /** The first row is the header. */
    public void table(List<List<String>> rows) {
        html.append("<table>\n");
        for (int row = 0; row < rows.size(); row++) {
            String cell = row == 0 ? "th" : "td";
            html.append(rows.get(row).stream()
                    .map(text -> element(cell, text).strip())
                    .collect(Collectors.joining("", "<tr>", "</tr>\n")));
        }
        html.append("</table>\n");
    }

    public void chart(Chart chart) {
        drawing(ChartFormat.svg(chart));
    }

    public void tree(Forest forest, Tree tree) {
        drawing(TreeSvg.of(forest, tree, List.of()));
    }

    public void gallery(List<Card> cards) {
        html.append("<div class=\"gallery\">\n");
        for (Card card : cards) {
            String label = card.scene.verdict().word();
            html.append("<figure><img alt=\"")
                    .append(Markup.text(card.scene.name()))
                    .append("\" src=\"data:image/jpeg;base64,")
                    .append(Base64.getEncoder().encodeToString(card.jpeg))
                    .append("\">\n<figcaption><span class=\"label " + label + "\">" + label + "</span>")
                    .append(element("b", card.scene.name()))
                    .append(element("div", card.verdict))
                    .append("</figcaption></figure>\n");
        }
        html.append("</div>\n");
    }

    public String text() {
        return html + "</html>\n";
    }

    private void drawing(String svg) {
        html.append("<div class=\"wide\">")
                .append(svg.substring(svg.indexOf("<svg")))
                .append("</div>\n");
    }

    private static String element(String tag, String text) {
        return "<" + tag + ">" + Markup.text(text) + "</" + tag + ">\n";
    }
}
