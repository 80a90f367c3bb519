/** What TeaVM's class library lacks, or does otherwise than the JDK. Only the page's engine has these. */
@NullMarked
package typein.web.gaps;

import org.jspecify.annotations.NullMarked;
