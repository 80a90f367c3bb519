package typein.assembler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import typein.assembler.Assembly.Symbol;

/** One walk through the program. A symbol that lies ahead takes its value from the pass before. */
public final class Pass {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_STATEMENTS = 1_000_000;

    private final InstructionSet set;
    private final Directives directives;
    private final Map<String, Symbol> earlier;
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();
    private final Map<String, LineFields> definitions = new HashMap<>();
    private final Set<String> errors = new LinkedHashSet<>();
    private final AssemblyListing listing;
    private final Placement layout;

    private @Nullable Statement current;
    private long address;
    private String lastLabel = "";
    private String part = "";
    private int depth;
    private int includeDepth;
    private int statements;
    private boolean abandoned;
    private boolean metUnknown;
    private boolean lookedAhead;
    private @Nullable LineFields firstMoved;

    Pass(InstructionSet set, Directives directives, Map<String, Symbol> earlier, List<Statement> program) {
        this.set = set;
        this.directives = directives;
        this.earlier = earlier;
        listing = new AssemblyListing(set);
        layout = new Placement(set);
        run(program);
        errors.addAll(layout.finish());
    }

    void run(List<Statement> block) {
        if (++depth > MAX_DEPTH) {
            abandon("macros, blocks and includes are nested more than " + MAX_DEPTH + " deep");
        }
        for (int i = 0; i < block.size() && !abandoned; i++) {
            execute(block.get(i));
        }
        depth--;
    }

    /** Runs an included file; {@link Section#usedByPart} says which files are charged for their own code. */
    void runFile(List<Statement> file, String name, boolean isNamedAfterFolder) {
        String outer = part;
        if (includeDepth++ == 0 || isNamedAfterFolder) {
            part = name;
        }
        run(file);
        includeDepth--;
        part = outer;
    }

    private void execute(Statement statement) {
        LineFields line = statement.line;
        current = statement;
        long start = layout.address();
        address = start;
        listing.begin(line, start);
        if (++statements > MAX_STATEMENTS) {
            abandon("the source expands to more than " + MAX_STATEMENTS + " lines");
        }
        if (!line.keyword().equals("equ")) {
            label(line);
        }
        try {
            if (statement.action == null) {
                statement.action = directives.understand(statement);
            }
            statement.action.emit(this);
        } catch (SourceException e) {
            errors.add(line.describe(String.valueOf(e.getMessage())));
        }
        if (statement.previousAddress != start) {
            moved(line);
        }
        statement.previousAddress = start;
    }

    private void abandon(String message) {
        error(message);
        abandoned = true;
    }

    private void label(LineFields line) {
        if (!line.label().isEmpty()) {
            define(line, layout.address(), layout.place());
            if (!line.label().startsWith(".")) {
                lastLabel = line.label();
            }
        }
    }

    void define(LineFields line, long value, String section) {
        String name = qualified(line.label());
        LineFields first = definitions.putIfAbsent(name, line);
        if (first != null) {
            errors.add(line.describe(name + " is already defined at " + first.place()));
        } else if (set.isReserved(name) || Character.isDigit(name.charAt(0))) {
            errors.add(line.describe(name + " would be read as a register or a number; choose another name"));
        } else {
            Symbol symbol = new Symbol(name, value, section);
            symbols.put(name, symbol);
            if (!symbol.equals(earlier.get(name))) {
                moved(line);
            }
        }
    }

    void moved(LineFields line) {
        if (firstMoved == null) {
            firstMoved = line;
        }
    }

    private String qualified(String name) {
        return name.startsWith(".") ? lastLabel + name : name;
    }

    private long valueOf(String written) {
        if (written.equals("$")) {
            return address;
        }
        String name = qualified(written);
        Symbol symbol = symbols.get(name);
        if (symbol == null) {
            lookedAhead = true;
            symbol = earlier.get(name);
        }
        if (symbol == null) {
            metUnknown = true;
            error(name + " is not defined");
            return 1;
        }
        return symbol.value();
    }

    /** The address at which this line runs. */
    public long address() {
        return address;
    }

    /** The value, or nothing (with the error noted) if a symbol in it is not known. */
    public OptionalLong tryValue(Expression expression) {
        metUnknown = false;
        lookedAhead = false;
        try {
            long value = expression.evaluate(this::valueOf);
            return metUnknown ? OptionalLong.empty() : OptionalLong.of(value);
        } catch (SourceException e) {
            error(String.valueOf(e.getMessage()));
            return OptionalLong.empty();
        }
    }

    /** The value if it is known and in range; otherwise the error is noted and the result is the nearest to 0. */
    public long value(Expression expression, long min, long max, String what) {
        OptionalLong known = tryValue(expression);
        long value = known.orElse(0);
        if (known.isPresent() && (value < min || value > max)) {
            error(value + " is out of range for " + what + " (" + min + " to " + max + ")");
            value = 0;
        }
        return Math.max(min, Math.min(value, max));
    }

    public long byteValue(Expression expression) {
        return value(expression, Byte.MIN_VALUE, 0xFF, "a byte");
    }

    public long wordValue(Expression expression) {
        return value(expression, Short.MIN_VALUE, 0xFFFF, "a word");
    }

    /** From this line's address to the target, both taken from the same pass; nothing while the target is unknown. */
    public OptionalLong distanceTo(Expression target) {
        OptionalLong value = tryValue(target);
        long from = lookedAhead ? statement().previousAddress : address;
        return value.isEmpty() || from < 0 ? OptionalLong.empty() : OptionalLong.of(value.getAsLong() - from);
    }

    /** Emits the low bits of a value as so many units, the least significant first. */
    public void emit(long value, int units) {
        int bits = set.unitBits();
        long rest = value;
        for (int i = 0; i < units; i++) {
            int unit = (int) rest & ((1 << bits) - 1);
            layout.put(unit, statement().line);
            listing.add(unit);
            rest >>= bits;
        }
        layout.charge(part, units);
    }

    /** Only the last pass's errors are reported. */
    public void error(String message) {
        errors.add(statement().line.describe(message));
    }

    private Statement statement() {
        return Objects.requireNonNull(current);
    }

    Placement layout() {
        return layout;
    }

    Map<String, Symbol> symbols() {
        return symbols;
    }

    boolean isAbandoned() {
        return abandoned;
    }

    boolean isSettled() {
        return abandoned || (firstMoved == null && symbols.size() == earlier.size());
    }

    List<String> errors() {
        List<String> all = new ArrayList<>(errors);
        if (firstMoved != null && !abandoned) {
            all.add(firstMoved.describe("this line's address or value never settles: it depends on itself"));
        }
        return all;
    }

    Assembly result() {
        return new Assembly(layout.sections(), List.copyOf(symbols.values()), listing::text);
    }
}
