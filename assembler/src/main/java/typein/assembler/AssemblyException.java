package typein.assembler;

import java.util.List;

/** Every error of an assembly, each as {@code file:line: message}. */
public final class AssemblyException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Assembly partial;

    AssemblyException(List<String> errors, Assembly partial) {
        super(String.join("\n", errors), null, false, false);
        this.partial = partial;
    }

    public List<String> errors() {
        return String.valueOf(getMessage()).lines().toList();
    }

    /** What came out in spite of the errors, for looking into an overflow. */
    public Assembly partial() {
        return partial;
    }
}
