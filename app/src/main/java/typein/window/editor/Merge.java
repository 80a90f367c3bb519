package typein.window.editor;

/** Brings a text up to date with a change made on the machine, and keeps as many of the user's own rows as still hold. */
public interface Merge {
    String apply(String text, String listingBefore, String listingAfter);
}
