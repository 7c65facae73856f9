package precon.model;

/** A model's answer for one scene. The score runs from 0 to 1. */
public record Prediction(boolean valid, double score) {}
