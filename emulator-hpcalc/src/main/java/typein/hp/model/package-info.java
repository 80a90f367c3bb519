/** The calculator as a model: one engine for the 32S and the 32SII, which differ by tables. */
@NullMarked
package typein.hp.model;

import org.jspecify.annotations.NullMarked;
