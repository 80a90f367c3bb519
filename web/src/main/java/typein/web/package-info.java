/** The page's engine, which TeaVM compiles to WebAssembly. Its scripts only join it to canvas, sound, keys and storage. */
@NullMarked
package typein.web;

import org.jspecify.annotations.NullMarked;
