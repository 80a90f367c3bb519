package typein.runner.hp;

import java.util.function.Function;
import typein.hp.model.Memory;

/** How an engine's continuous memory stands in a file. A text that cannot be read is an InputException. */
public record MemoryFormat(Function<String, Memory> reader, Function<Memory, String> writer) {}
