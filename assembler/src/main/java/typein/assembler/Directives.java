package typein.assembler;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/** Turns a statement into what it does in each pass: a directive, the use of a macro, or an instruction. */
final class Directives {
    private static final int MAX_FILE_BYTES = 4 << 20;
    private static final int MAX_REPEATS = 1 << 16;
    private static final int ANY = Integer.MAX_VALUE;

    private final InstructionSet set;
    private final DataDirectives data;
    private final long addresses;

    /** Kept from pass to pass, so a macro may be used above its definition. */
    private final Map<String, Macro> macros = new HashMap<>();

    private int expansions;

    Directives(InstructionSet set) {
        this.set = set;
        data = new DataDirectives(set);
        addresses = 1L << set.addressBits();
    }

    Instruction understand(Statement statement) {
        LineFields line = statement.line;
        if (!statement.isClosed && Statement.CLOSERS.containsKey(line.keyword())) {
            throw new SourceException(line.keyword() + " without " + Statement.CLOSERS.get(line.keyword()));
        }
        return switch (line.keyword()) {
            case "" -> pass -> {};
            case "equ" -> constant(line);
            case "db" -> data.bytes(operands(line, 1, ANY), 0);
            case "dc" -> data.bytes(operands(line, 1, ANY), 0x80);
            case "dw" -> data.words(operands(line, 1, ANY));
            case "ds" -> data.space(operands(line, 1, 2), addresses);
            case "bitmap" -> data.bitmap(statement.body);
            case "org" -> at(line, Placement::org);
            case "phase" -> at(line, (layout, address) -> layout.beginPhase(address, line));
            case "dephase" -> pass -> pass.layout().endPhase();
            case "vars" -> at(line, (layout, address) -> layout.beginVars(address, line));
            case "endvars" -> pass -> pass.layout().endVars();
            case "section" -> section(operands(line, 1, 3));
            case "assert" -> assertion(operands(line, 1, 2));
            case "include" -> include(line);
            case "if" -> conditional(statement);
            case "rept" -> repetition(statement);
            case "fit" -> fitting(statement);
            case "macro" -> macro(statement);
            case "else", "endif", "endm", "endr", "endbitmap", "endfit" ->
                throw new SourceException(line.keyword() + " has no block to belong to");
            default -> instruction(line);
        };
    }

    private Instruction instruction(LineFields line) {
        Macro macro = macros.get(line.keyword());
        if (macro != null) {
            List<Statement> expansion = macro.expand(line, Operands.split(line.operands()), ++expansions);
            return pass -> pass.run(expansion);
        }
        return set.parse(line.mnemonic(), line.operands())
                .orElseThrow(() -> new SourceException(
                        line.mnemonic() + " is no instruction, directive or macro (a label needs a colon)"));
    }

    private static Instruction constant(LineFields line) {
        if (line.label().isEmpty()) {
            throw new SourceException("equ needs a name before it");
        }
        Expression expression = Expression.parse(line.operands());
        return pass -> pass.tryValue(expression).ifPresent(value -> pass.define(line, value, "-"));
    }

    private Instruction at(LineFields line, ObjLongConsumer<Placement> action) {
        Expression address = Expression.parse(line.operands());
        return pass -> action.accept(pass.layout(), pass.value(address, 0, addresses, "an address"));
    }

    private Instruction section(List<String> operands) {
        String name = operands.get(0);
        if (operands.size() == 1) {
            return pass -> pass.layout().select(name);
        }
        Expression origin = Expression.parse(operands.get(1));
        Expression size = Expression.parse(operands.size() > 2 ? operands.get(2) : "");
        return pass -> {
            long start = pass.value(origin, 0, addresses, "an address");
            pass.layout().declare(name, start, (int) pass.value(size, 0, addresses - start, "the size"));
        };
    }

    private static Instruction assertion(List<String> operands) {
        Expression condition = Expression.parse(operands.get(0));
        String message = operands.size() > 1 ? Operands.unquote(operands.get(1)) : operands.get(0);
        return pass -> {
            if (pass.tryValue(condition).orElse(1) == 0) {
                pass.error("assertion failed: " + message);
            }
        };
    }

    private static Instruction include(LineFields line) {
        String name = Operands.unquote(line.operands());
        try {
            Path file = line.file().resolveSibling(name).normalize();
            List<Statement> statements = Statement.group(LineFields.split(file, read(file)));
            String fileName = String.valueOf(file.getFileName());
            boolean isNamedAfterFolder = file.endsWith(Path.of(fileName.replace(".asm", ""), fileName));
            return pass -> pass.runFile(statements, fileName, isNamedAfterFolder);
        } catch (InvalidPathException e) {
            throw new SourceException(name + " is not a file name");
        }
    }

    static String read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new SourceException("there is no file " + file);
            }
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw new SourceException(file + " is over 4 MB; split it");
            }
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            throw new SourceException("cannot read " + file);
        }
    }

    private static Instruction conditional(Statement statement) {
        Expression condition = Expression.parse(statement.line.operands());
        List<Statement> body = Statement.group(statement.body);
        int split = 0;
        while (split < body.size() && !body.get(split).line.keyword().equals("else")) {
            split++;
        }
        List<Statement> then = body.subList(0, split);
        List<Statement> otherwise = body.subList(Math.min(split + 1, body.size()), body.size());
        return pass -> pass.tryValue(condition).ifPresent(value -> pass.run(value != 0 ? then : otherwise));
    }

    private static Instruction fitting(Statement statement) {
        List<Statement> body = Statement.group(statement.body);
        return pass -> {
            long size = pass.layout().fit(statement.previousSize, () -> pass.run(body));
            if (size != statement.previousSize) {
                pass.moved(statement.line);
            }
            statement.previousSize = size;
        };
    }

    private Instruction repetition(Statement statement) {
        Expression count = Expression.parse(statement.line.operands());
        Macro body = new Macro(statement.line, List.of(), statement.body);
        List<List<Statement>> copies = new ArrayList<>();
        return pass -> {
            long times = pass.value(count, 0, MAX_REPEATS, "rept");
            for (int i = 0; i < times && !pass.isAbandoned(); i++) {
                if (i == copies.size()) {
                    copies.add(body.expand(statement.line, List.of(), ++expansions));
                }
                pass.run(copies.get(i));
            }
        };
    }

    private Instruction macro(Statement statement) {
        String heading = statement.line.operands();
        int end = Operands.pastName(heading, 0);
        if (end == 0) {
            throw new SourceException("a macro needs a name");
        }
        String name = heading.substring(0, end);
        Macro macro =
                new Macro(statement.line, Operands.split(heading.substring(end).strip()), statement.body);
        Macro first = macros.putIfAbsent(name.toLowerCase(Locale.ROOT), macro);
        if (first != null) {
            throw new SourceException("macro " + name + " is already defined at "
                    + first.definition().place());
        }
        return pass -> {};
    }

    private static List<String> operands(LineFields line, int min, int max) {
        List<String> operands = Operands.split(line.operands());
        if (operands.size() < min || operands.size() > max) {
            throw new SourceException(
                    line.keyword() + " has too " + (operands.size() < min ? "few" : "many") + " operands");
        }
        return operands;
    }
}
