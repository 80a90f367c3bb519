/** Case files: steps and what they should print. They test the project and users' programs alike. */
@NullMarked
package typein.runner.cases;

import org.jspecify.annotations.NullMarked;
