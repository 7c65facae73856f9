package precon.cloud.format;

/** How a text spells its rows. A space as the separator stands for any run of spaces and tabs. */
record Dialect(char separator, char decimalMark) {
    static final Dialect PLAIN = new Dialect(' ', '.');
}
