package typein.export;

/**
 * A program in a site.
 *
 * @param name its path in the folder that it came from
 * @param stem that of its page and its picture, unless it could not be loaded and so has neither
 * @param remark what the checker found that a short run may not reach; empty if nothing
 */
record Exhibit(String name, String stem, Verdict verdict, String remark) {}
