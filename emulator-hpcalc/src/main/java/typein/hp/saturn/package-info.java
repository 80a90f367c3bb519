/** The HP-32S as hardware: the Saturn CPU, and the Sacajawea chip around it. */
@NullMarked
package typein.hp.saturn;

import org.jspecify.annotations.NullMarked;
