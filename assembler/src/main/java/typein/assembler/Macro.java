package typein.assembler;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lines to be copied, with arguments in place of the parameters. */
record Macro(LineFields definition, List<String> parameters, List<LineFields> body) {
    /** A copy of the body, whose own local labels are made unique by the serial number. */
    List<Statement> expand(LineFields use, List<String> arguments, int serial) {
        if (arguments.size() != parameters.size()) {
            throw new SourceException(
                    use.mnemonic() + " takes " + parameters.size() + " arguments, not " + arguments.size());
        }
        Map<String, String> names = new HashMap<>();
        for (LineFields line : body) {
            if (line.label().startsWith(".")) {
                names.put(line.label(), line.label() + "@" + serial);
            }
        }
        for (int i = 0; i < arguments.size(); i++) {
            names.put(parameters.get(i), arguments.get(i));
        }
        return Statement.group(body.stream()
                .map(line -> line.expanded(use, name -> names.getOrDefault(name, name)))
                .toList());
    }
}
