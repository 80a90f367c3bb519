package typein.window.engine;

/**
 * Which machine of its kind the user has asked for, in the command line's words. An empty word leaves the choice to
 * the listing.
 *
 * @param model such as {@code 464} or {@code 32sii}, or else {@code saturn}
 */
public record Fitting(String model, String country) {
    public static final Fitting AUTOMATIC = new Fitting("", "");
}
