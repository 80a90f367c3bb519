package typein.runner.debug;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Memory;
import typein.cpc.basic.Lister;
import typein.cpc.drive.BasicMonitor;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.roms.Symbols;
import typein.roms.Symbols.Symbol;
import typein.runner.cpc.CpcSession;
import typein.runner.script.Arguments;
import typein.z80.Disassembler;

/** The machine being debugged, in the words of its source: symbols, instructions and BASIC lines. */
final class Target {
    private static final int USER_RAM = 0x40;
    private static final int SYSTEM_RAM = 0xA700;
    private static final int JUMPBLOCKS = 0xB900;

    final CpcSession session;
    final Cpc cpc;
    private final @Nullable Symbols symbols;
    private final @Nullable BasicMonitor basic;
    private final Map<String, String> namesByPlace = new HashMap<>();

    /** Both are absent with the user's own ROM. */
    Target(CpcSession session, Optional<Symbols> symbols, Optional<BasicMonitor> basic) {
        this.session = session;
        this.cpc = session.machine();
        this.symbols = symbols.orElse(null);
        this.basic = basic.orElse(null);
    }

    BasicMonitor basic() {
        if (basic == null) {
            throw new InputException("BASIC's lines and variables cannot be seen in your own ROM; leave out --rom");
        }
        return basic;
    }

    /** The BASIC line that is running, if any can be seen. */
    OptionalInt line() {
        return basic == null ? OptionalInt.empty() : basic.line();
    }

    /** Whether the CPU is in the RAM that programs put their own machine code in. */
    boolean isInUserCode() {
        int pc = cpc.cpu().pc();
        return pc >= USER_RAM && pc < SYSTEM_RAM && sectionAt(pc).equals("ram");
    }

    String whereabouts() {
        OptionalInt line = line();
        return (line.isPresent() ? "in line " + describeLine(line.getAsInt()) + "\n" : "") + "at "
                + describeInstruction() + "\n";
    }

    /** A number, or one of our ROMs' symbols. */
    Symbol resolve(String word) {
        OptionalInt number = Arguments.parseNumber(word);
        if (number.isPresent() && number.getAsInt() <= 0xFFFF) {
            return new Symbol(hex(number.getAsInt()), number.getAsInt(), "-");
        }
        List<Symbol> all = symbols == null ? List.of() : List.copyOf(symbols.all());
        return all.stream()
                .filter(symbol -> symbol.name().equals(word))
                .findFirst()
                .or(() -> all.stream()
                        .filter(symbol -> symbol.name().equalsIgnoreCase(word))
                        .findFirst())
                .orElseThrow(() -> new InputException(word + " is no address or symbol; "
                        + Spelling.nearest(word, all.stream().map(Symbol::name).toList())
                                .map(near -> "did you mean " + near + "?")
                                .orElse("give one from &0000 to &FFFF")));
    }

    int address(String word) {
        return resolve(word).value() & 0xFFFF;
    }

    /** Whether the CPU would find the symbol at its address now. */
    boolean isMapped(Symbol symbol) {
        return symbol.section().equals("-") || symbol.section().equals(sectionAt(symbol.value()));
    }

    private String sectionAt(int address) {
        Memory memory = cpc.memory();
        if (address < 0x4000 && memory.isLowerRomOn()) {
            return "lower";
        }
        if (address >= 0xC000 && memory.isUpperRomOn()) {
            return memory.upperRom() == CpcConfig.DISC_ROM_SLOT ? "rom7" : "basic";
        }
        return "ram";
    }

    /** Labels, and of the constants only the jumpblock's entries: the others are not addresses. */
    Optional<String> nameOf(int address) {
        if (namesByPlace.isEmpty() && symbols != null) {
            for (Symbol symbol : symbols.all()) {
                boolean entry = symbol.section().equals("-") && symbol.value() >= JUMPBLOCKS && symbol.value() < 0xBE00;
                namesByPlace.putIfAbsent((entry ? "ram" : symbol.section()) + symbol.value(), symbol.name());
            }
        }
        return Optional.ofNullable(namesByPlace.get(sectionAt(address) + address));
    }

    Disassembler.Line instruction(int address) {
        return Disassembler.disassemble(at -> cpc.memory().read(at & 0xFFFF), address, this::nameOf);
    }

    String describeInstruction() {
        int pc = cpc.cpu().pc();
        return hex(pc) + nameOf(pc).map(name -> " " + name).orElse("") + ": "
                + instruction(pc).text();
    }

    /** False with no program, since breakpoints may be set before one is loaded. */
    boolean lacksLine(int number) {
        return session.console()
                .program()
                .filter(program -> !program.lines().isEmpty()
                        && Lister.line(program, number, Country.UK).isEmpty())
                .isPresent();
    }

    /** The line as listed, or just its number if it is gone. */
    String describeLine(int number) {
        return session.console()
                .program()
                .flatMap(program -> Lister.line(program, number, Country.UK))
                .orElse(Integer.toString(number));
    }

    static String hex(int word) {
        return String.format(Locale.ROOT, "&%04X", word);
    }
}
