package typein.runner.basic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;
import typein.cpc.Cpc;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Program;
import typein.roms.CpcRom;
import typein.roms.Symbols;
import typein.runner.cpc.media.Medium;

/**
 * Random tokens, as programs, commands and damaged files, must end in an error or obey ESC, and leave BASIC sound. Set
 * {@code typein.seeds} for a longer run.
 */
class GarbageTest {
    private static final Symbols SYMBOLS = CpcRom.DEFAULT.symbols();

    /** With these a program may rightly wreck the machine, or switch ESC off. */
    private static final Set<String> POWERFUL = Set.of("CALL", "POKE", "OUT", "INP", "WAIT", "ON BREAK");

    /** The tokens of CALL, ON BREAK, OUT, POKE and WAIT. */
    private static final Set<Integer> POWERFUL_TOKENS = Set.of(0x83, 0xB3, 0xB9, 0xBE, 0xD4);

    private static final List<String> KEYWORDS = Keyword.all().stream()
            .map(Keyword::name)
            .filter(name -> !POWERFUL.contains(name))
            .sorted()
            .toList();

    /** In the forms, N is a number, S a string, V a variable and L a line. */
    private static final List<String> STATEMENTS = List.of("""
            n=N~i%=N~a$=S~b$=S~V=N~V=S~MID$(V,N)=S~DIM t(N,N),w$(N)~ERASE t~ERASE w$,t~DEFINT n~DEFSTR t~READ V,V~RESTORE L\
            ~DATA 1,"x",y,~FOR n=N TO N STEP N~FOR i%=N TO N~NEXT~NEXT i%,n~WHILE N~WEND~GOSUB L~RETURN~IF N THEN L ELSE V=N\
            ~ON N GOSUB L,L~DEF FNf(n)=N~DEF FNg$(a$,n)=S~PRINT N;S,TAB(N)~PRINT#N,USING S;N;S~WRITE#8,N,S~AFTER N,N GOSUB L\
            ~EVERY N GOSUB L~SOUND N,N,N~ENV N,N,N,N~MEMORY 5000+N~SYMBOL AFTER N~OPENOUT S~OPENIN S~CLOSEOUT~INPUT#9,V\
            ~WINDOW N,N,N,N~DRAW N,N~KEY N,S""".split("~"));

    private static final List<String> NUMBERS = List.of("""
            0~1~2~3~255~-1~32767~1E38~.5~&8000~n~i%~t(N,N)~(N)~N+N~N*N~N/N~N^N~N MOD N~-N~NOT N~S<S~LEN(S)~VAL(S)~ASC(S)\
            ~INSTR(N,S,S)~FNf(N)~FRE(S)~MAX(N,N)~ROUND(N,N)~@V~INT(N)~ERR""".split("~"));

    private static final List<String> STRINGS = List.of("""
            ""~"ab"~"#.#"~"&!"~a$~b$~w$(N)~S+S~(S)~MID$(S,N)~LEFT$(S,N)~STRING$(N,"x")~SPACE$(200)~STR$(N)~HEX$(N,N)\
            ~UPPER$(S)~DEC$(N,S)~FNg$(S,N)""".split("~"));

    private static final List<String> VARIABLES = List.of("n", "i%", "a$", "w$(N)", "t(N,N)");
    private static final int LINES = 24;
    private static final int SPARE_RAM = 0xBE80;
    private static final int SAVER_ADDRESS = 0x5000;
    private static final int COPY = 0x6000;

    private static final String SAVER = """
                  org  %d
                  ld   b,1
                  ld   hl,name
                  ld   de,&8000
                  call &BC8C ; CAS OUT OPEN
                  ld   hl,%d
                  ld   de,%d
                  xor  a
                  call &BC98 ; CAS OUT DIRECT
                  jp   &BC8F ; CAS OUT CLOSE
            name: db   "D"
            """;

    private final Basic basic = new Basic();
    private final Cpc cpc = basic.session.machine();
    private final List<String> typed = new ArrayList<>();
    private Random random;

    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("typein.seeds", 12));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void basicStaysSound(long seed) {
        enterProgram(seed);
        for (int i = 0; i < 10; i++) {
            enter(i == 0 ? "RUN" : "ON ERROR GOTO 999:GOTO " + line());
            enter(statements());
        }

        assertBasicAnswers();
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void damagedFileDoesNoHarm(long seed) {
        enterProgram(seed);
        enter("RUN"); // leaves offsets and addresses in the tokens
        saveDamagedCopy();

        enter((seed % 2 == 0 ? "LOAD" : "MERGE") + "\"d");
        for (String command :
                List.of("RUN", "GOTO " + line(), line() + " REM", "LIST#8", "RENUM", "RUN", "DELETE -90")) {
            enter(command);
        }

        assertBasicAnswers();
    }

    private void enterProgram(long seed) {
        random = new Random(seed * 7919);
        basic.session.media().insertBlank(Medium.DISC_A);
        basic.command("MODE 2:MEMORY 12000:POKE 20000,99:POKE %d,99".formatted(SPARE_RAM));
        enter("1 ON ERROR GOTO 999");
        for (int line = 2; line < LINES; line++) {
            enter(line + " " + statements());
        }
        enter("998 END");
        enter("999 RESUME NEXT");
    }

    /** Saves the program as the BASIC file D, with some bytes changed, and at times cut short. */
    private void saveDamagedCopy() {
        int length = word("program_end") - Program.START_ADDRESS - (random.nextInt(3) == 0 ? random.nextInt(40) : 0);
        for (int i = 0; i < length; i++) {
            int damage = random.nextInt(random.nextBoolean() ? 32 : 256);
            boolean isHit = random.nextInt(25) == 0 && !POWERFUL_TOKENS.contains(damage);
            cpc.memory().setRam(COPY + i, isHit ? damage : cpc.memory().ram(Program.START_ADDRESS + i));
        }
        byte[] code = new Assembler(new Z80Set())
                .assemble("saver", SAVER.formatted(SAVER_ADDRESS, COPY, length))
                .bytes();
        for (int i = 0; i < code.length; i++) {
            cpc.memory().setRam(SAVER_ADDRESS + i, code[i] & 0xFF);
        }
        enter("CLEAR:CALL " + SAVER_ADDRESS);
    }

    private void assertBasicAnswers() {
        assertThat(basic.command("WIDTH 80:PRINT#8:WRITE#8,6*7,PEEK(20000),PEEK(%d)".formatted(SPARE_RAM)))
                .as("after %s", typed)
                .endsWith("42,99,99");
    }

    /** Types a line, and if that does not lead back to the prompt, presses ESC as a user would. */
    private void enter(String text) {
        typed.add(text);
        basic.session.type(text.substring(0, Math.min(text.length(), 250)));
        basic.session.runUntil(cpc::isWaitingForKey, 400_000);
        for (int presses = 0; !isAtEmptyPrompt(); presses++) {
            assertThat(presses).as("ESC presses after %s", typed).isLessThan(40);
            basic.session.step("press ESC");
            basic.session.runUntil(cpc::isWaitingForKey, 400_000);
        }
        assertThat(List.of(
                        word("program_end"),
                        word("basic_variables"),
                        word("basic_arrays"),
                        word("basic_arrays_end"),
                        word("heap_floor"),
                        word("heap_top"),
                        word("himem")))
                .as("memory after %s", typed)
                .isSorted();
        assertStringSpaceIsWhole();
    }

    /** The prompt calls the editor with less on the stack than INPUT or a pause does. */
    private boolean isAtEmptyPrompt() {
        int caller = word(0xBFFE);
        return cpc.isWaitingForKey()
                && caller > SYMBOLS.value("command_loop")
                && caller < SYMBOLS.value("take_command");
    }

    private void assertStringSpaceIsWhole() {
        int block = word("heap_floor") + 1;
        while (block <= word("heap_top")) {
            assertThat(word(block)).as("a string's length after %s", typed).isBetween(1, 255);
            block += 2 + word(block);
        }
        assertThat(block).as("the end of string space after %s", typed).isEqualTo(word("heap_top") + 1);
    }

    private String statements() {
        List<String> parts = new ArrayList<>();
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            parts.add(
                    switch (random.nextInt(6)) {
                        case 0 -> soup();
                        case 1 -> pick(KEYWORDS) + " " + expand(pick(List.of("N", "S", "N,N", "#N,S", "L", "")), 1);
                        default -> expand(pick(STATEMENTS), 3);
                    });
        }
        return String.join(":", parts);
    }

    private String soup() {
        StringBuilder text = new StringBuilder(pick(KEYWORDS));
        for (int count = random.nextInt(8); count > 0; count--) {
            text.append(' ')
                    .append(
                            switch (random.nextInt(3)) {
                                case 0 -> pick(KEYWORDS);
                                case 1 -> Character.toString('!' + random.nextInt(31));
                                default -> expand(pick(List.of("N", "S", "V")), 1);
                            });
        }
        return text.toString();
    }

    /** Fills in the letters that stand alone in a form. */
    private String expand(String form, int depth) {
        StringBuilder text = new StringBuilder();
        for (String piece : form.split("\\b")) {
            text.append(
                    switch (piece) {
                        case "N" -> expand(pick(depth > 0 ? NUMBERS : NUMBERS.subList(0, 12)), depth - 1);
                        case "S" -> expand(pick(depth > 0 ? STRINGS : STRINGS.subList(0, 6)), depth - 1);
                        case "V" -> expand(pick(VARIABLES), 0);
                        case "L" -> line();
                        default -> piece;
                    });
        }
        return text.toString();
    }

    private String line() {
        return Integer.toString(2 + random.nextInt(LINES - 1));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private int word(String symbol) {
        return word(SYMBOLS.value(symbol));
    }

    private int word(int address) {
        return cpc.memory().ram(address) | cpc.memory().ram(address + 1) << 8;
    }
}
