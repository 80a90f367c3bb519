package typein.assembler;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Assembles a source in as many passes as it takes for every address to settle. The syntax is in docs/assembler.md. */
public final class Assembler {
    private static final int MAX_PASSES = 100;

    private final InstructionSet set;

    public Assembler(InstructionSet set) {
        this.set = set;
    }

    /** Assembles a file, with some constants already defined, or throws {@link AssemblyException}. */
    public Assembly assemble(Path file, Map<String, Integer> constants) {
        try {
            List<LineFields> lines = new ArrayList<>();
            new TreeMap<>(constants)
                    .forEach((name, value) -> lines.addAll(LineFields.split(file, name + " equ " + value)));
            lines.addAll(LineFields.split(file, Directives.read(file)));
            return assemble(lines);
        } catch (SourceException e) {
            throw new AssemblyException(List.of(file + ": " + e.getMessage()), assemble(List.of()));
        }
    }

    /** Assembles text as if it were the file of that name, or throws {@link AssemblyException}. */
    public Assembly assemble(String name, String text) {
        return assemble(LineFields.split(Path.of(name), text));
    }

    private Assembly assemble(List<LineFields> lines) {
        List<Statement> program = Statement.group(lines);
        Directives directives = new Directives(set);
        Pass pass = new Pass(set, directives, Map.of(), program);
        for (int passes = 1; passes < MAX_PASSES && !pass.isSettled(); passes++) {
            pass = new Pass(set, directives, pass.symbols(), program);
        }
        List<String> errors = pass.errors();
        if (!errors.isEmpty()) {
            throw new AssemblyException(errors, pass.result());
        }
        return pass.result();
    }
}
