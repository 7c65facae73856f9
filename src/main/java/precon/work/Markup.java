package precon.work;

/** Keeps users' text as text in HTML and SVG. */
public final class Markup {
    private Markup() {}

    /** Safe between tags and in a quoted attribute. Control characters, which XML forbids, become spaces. */
    public static String text(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;")
                .replaceAll("[\\p{Cntrl}\\uFFFE\\uFFFF]", " ");
    }
}
