/** BASIC listings as text and as tokens: reading, tokenising and listing. Nothing here runs a program. */
@NullMarked
package typein.cpc.basic;

import org.jspecify.annotations.NullMarked;
