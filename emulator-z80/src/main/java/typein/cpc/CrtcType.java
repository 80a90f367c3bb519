package typein.cpc;

/** The 6845s that Amstrad fitted, in the order of their customary type numbers. */
enum CrtcType {
    /** Type 0, also sold as the UM6845. */
    HD6845S,
    /** Type 1. */
    UM6845R,
    /** Type 2. */
    MC6845
}
