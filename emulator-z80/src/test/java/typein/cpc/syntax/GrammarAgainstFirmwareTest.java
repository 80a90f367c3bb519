package typein.cpc.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Tokeniser;
import typein.cpc.drive.TextTerminal;
import typein.roms.FreeRoms;

/**
 * Types statements, whole and spoilt, into the emulated CPC and runs them: what the grammar calls a syntax error, so
 * must the firmware, and the other way round. {@code -Dtypein.samples=N} tries more.
 */
class GrammarAgainstFirmwareTest {
    private static final int SAMPLES =
            Integer.getInteger("typein.samples", Boolean.getBoolean("typein.full") ? 4000 : 500);
    private static final int FINE = 0;
    private static final int UNDECIDED = -1;
    private static final int TYPE_MISMATCH = 13;
    private static final Set<Integer> SYNTAX_ERRORS = Set.of(2, 22);

    private final Cpc cpc =
            new Cpc(new CpcConfig(Model.CPC464, 0, FreeRoms.cpcSystem(), Map.of(7, FreeRoms.cpcDisc())));
    private final TextTerminal console = new TextTerminal(cpc);
    private final byte[] prepared;
    private boolean hasStarted;
    private int outcome;

    GrammarAgainstFirmwareTest() {
        run(cpc::isWaitingForKey, 5_000_000);
        Samples.PROGRAM.forEach(this::type);
        type("MODE 2");
        run(cpc::isWaitingForKey, 1_000_000);
        prepared = cpc.saveState();
        console.basic().setErrorListener(error -> decide(error.line() == 10 ? error.number() : FINE));
        console.basic().addLineListener((number, entered) -> {
            hasStarted |= entered;
            if (number == 0 || (entered && number > 10)) {
                decide(FINE);
            }
        });
    }

    private void decide(int result) {
        if (hasStarted && outcome == UNDECIDED) {
            outcome = result;
            cpc.stop();
        }
    }

    private void run(BooleanSupplier until, long micros) {
        long end = cpc.timeMicros() + micros;
        do {
            cpc.run(5000);
            console.afterRun();
        } while (!until.getAsBoolean() && cpc.timeMicros() < end);
    }

    private void type(String line) {
        console.typist().type(line + "\r");
        run(console.typist()::isDone, 2_000_000);
    }

    /** The error that the statement gives as line 10, {@link #FINE}, or {@link #UNDECIDED} if it waits or loops. */
    private int firmware(String statement) {
        console.typist().cancel();
        cpc.restoreState(prepared);
        hasStarted = false;
        outcome = UNDECIDED;
        type("10 " + statement);
        type("RUN");
        if (statement.contains("INPUT")) {
            console.typist().type("1\r");
        }
        run(() -> outcome != UNDECIDED, 400_000);
        return outcome;
    }

    private Optional<String> disagreement(String statement) {
        Facts facts = Parser.parse(statement, Setting.alone(Dialect.BASIC_1_1));
        Optional<SyntaxFault> fault = facts.faults.stream().findFirst();
        int error = firmware(statement);
        boolean agrees;
        // Whether an item suits its USING field is known only when the template is.
        if (SYNTAX_ERRORS.contains(error) || (error == TYPE_MISMATCH && !statement.contains("USING"))) {
            // A function's arguments are held against its DEF later on. Of two faults in one pair of brackets, the
            // firmware meets the one of syntax first.
            agrees = facts.functions.stream().anyMatch(call -> !call.isDefinition() && isMisused(call))
                    || fault.filter(found -> found.kind() == SyntaxFault.Kind.TYPE
                                    ? error == TYPE_MISMATCH || statement.lastIndexOf('(', found.offset()) > 0
                                    : error != TYPE_MISMATCH)
                            .isPresent();
        } else {
            // Any other error may have come before the fault was reached. ON ERROR traps its own.
            agrees = error != FINE
                    || statement.matches("ON ERROR.*")
                    || fault.filter(SyntaxFault::isCertain).isEmpty();
        }
        return agrees
                ? Optional.empty()
                : Optional.of(statement + "  => firmware " + error + ", grammar "
                        + fault.map(SyntaxFault::message).orElse("fine"));
    }

    private static boolean isMisused(Facts.Function call) {
        return !call.arguments().equals(call.name().equals("F") ? List.of(Type.NUMBER) : List.of());
    }

    @Test
    void bothTakeEveryFormOfEveryKeyword() {
        List<String> used = new ArrayList<>();
        for (String statement : Samples.VALID) {
            assertThat(Parser.parse(statement, Setting.alone(Dialect.BASIC_1_1)).faults)
                    .as(statement)
                    .isEmpty();
            assertThat(disagreement(statement)).isEmpty();
            Tokeniser.tokens(statement, Dialect.BASIC_1_1).forEach(token -> used.add(token.text()));
        }
        assertThat(Keyword.all().stream().map(Keyword::name).filter(name -> name.matches("[A-Z].*")))
                .isSubsetOf(used);
    }

    @Test
    void theyAgreeOnSpoiltStatements() {
        Random random = new Random(9);
        List<String> disagreements = new ArrayList<>();
        int refused = 0;
        for (int i = 0; i < SAMPLES; i++) {
            disagreement(Samples.spoilt(random)).ifPresent(disagreements::add);
            refused += SYNTAX_ERRORS.contains(outcome) ? 1 : 0;
        }
        assertThat(String.join("\n", disagreements)).isEmpty();
        assertThat(refused).isBetween(SAMPLES / 3, SAMPLES * 9 / 10);
    }
}
