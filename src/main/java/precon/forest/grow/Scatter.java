package precon.forest.grow;

/** How some scenes' values lie. The mean is NaN if any value is. */
record Scatter(double least, double most, double mean, double variance) {
    static Scatter of(double[] column, int[] scenes) {
        double first = column[scenes[0]];
        double least = first;
        double most = first;
        double sum = 0;
        double squares = 0;
        for (int scene : scenes) {
            double value = column[scene];
            least = value < least ? value : least;
            most = value > most ? value : most;
            sum += value - first;
            squares += (value - first) * (value - first);
        }
        double variance = Math.max(0, squares - sum * sum / scenes.length) / Math.max(1, scenes.length - 1);
        return new Scatter(least, most, first + sum / scenes.length, variance);
    }
}
