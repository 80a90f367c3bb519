/** A language server: the editor API of runner.check, in the words of the Language Server Protocol. */
@NullMarked
package typein.lsp;

import org.jspecify.annotations.NullMarked;
