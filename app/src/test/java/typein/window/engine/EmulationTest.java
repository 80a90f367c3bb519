package typein.window.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.files.Recogniser;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;
import typein.runner.play.Motion;
import typein.runner.play.Player.Hold;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/** The emulation thread, with no window. */
@Timeout(60)
class EmulationTest {
    private final Semaphore changes = new Semaphore(0);
    private final BlockingQueue<Notice> notices = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    private Emulation emulation;

    @AfterEach
    void stop() {
        emulation.stop();
    }

    @Test
    void aScriptThatFailsEndsItAndIsReported() throws InterruptedException {
        start("wait 0.01", "wiat 1");
        await(emulation::hasEnded);
        assertThatThrownBy(emulation::rethrowFailure).hasMessageContaining("did you mean wait?");
    }

    @Test
    void aJobTakesOverFromAScriptAndItsFailureIsOnlyANotice() throws InterruptedException {
        start("wait 100000", "wiat 1");
        emulation.job(MachineKind.CPC, station -> station.open(Recogniser.read(folder.resolve("lost.bas"))));
        assertThat(notices.take().text()).contains("lost.bas: no such file");
        emulation.job(MachineKind.CPC, station -> station.openBundled("mastermind.bas"));
        awaitView(view -> view.fileName().equals("mastermind.bas"));
        emulation.stop();
        emulation.rethrowFailure();
    }

    @Test
    void aTapeLoadsAtFullSpeed() throws InterruptedException {
        start();
        // At this speed, loading at the machine's own pace would outlast the test's time limit.
        emulation.setSpeed(0.01);
        emulation.job(MachineKind.CPC, Station::openDefault);
        awaitView(view -> !view.hint().isEmpty());
        assertThat(ask(station -> station.session().machine().timeMicros())).isGreaterThan(5_000_000);
    }

    @Test
    void aSwitchDuringALoadLetsItFinish() throws InterruptedException {
        start();
        emulation.job(MachineKind.CPC, station -> {
            emulation.switchTo(MachineKind.HP32S);
            station.openDefault();
        });
        awaitView(view -> view.kind() == MachineKind.HP32S);
        CompletableFuture<String> program = new CompletableFuture<>();
        emulation.job(
                MachineKind.CPC, station -> program.complete(station.session().programText()));
        assertThat(program.join()).contains("MASTERMIND");
    }

    @Test
    void aMinimisedCpcStandsStill() throws InterruptedException {
        start();
        emulation.hold(Hold.HIDDEN, true);
        awaitView(view -> view.motion() == Motion.PAUSED);
        long stopped = ask(station -> station.session().machine().timeMicros());
        // Were it running, nothing would now hold it back between two questions.
        emulation.setSpeed(Double.POSITIVE_INFINITY);
        for (int i = 0; i < 100; i++) {
            assertThat(ask(station -> station.session().machine().timeMicros())).isEqualTo(stopped);
        }
        emulation.hold(Hold.HIDDEN, false);
        awaitView(view -> view.motion() == Motion.RUNNING);
    }

    @Test
    void anotherModelTakesOverTheProgramItsBreakpointsAndTheTape() throws InterruptedException, IOException {
        Path tape = Files.writeString(folder.resolve("tape.bas"), "10 END\n");
        start("ready", "insert " + tape, "type 10 PRINT 1", "ready", "break 10", "type 20 REM mine", "ready");
        awaitView(view -> view.document().text().string().contains("mine"));
        emulation.refit(MachineKind.CPC, new Fitting("464", ""));
        awaitView(
                view -> view.machineName().equals("CPC 464") && view.document().isSent());
        View view = emulation.view().orElseThrow();
        assertThat(view.document().text().string()).isEqualTo("10 PRINT 1\n20 REM mine\n");
        assertThat(view.document().isSaved()).isFalse();
        assertThat(view.run().breakpoints()).containsExactly("10");
        assertThat(view.title()).isEqualTo("tape.bas");
    }

    private void start(String... steps) {
        Sessions sessions = new Sessions() {
            @Override
            public MachineKind kind() {
                return MachineKind.CPC;
            }

            @Override
            public MachineSession create(MachineKind kind, Fitting fitting) {
                return kind == MachineKind.CPC
                        ? new CpcSession(
                                CpcOptions.of(Model.named(fitting.model()).orElse(Model.CPC6128)))
                        : new ModelSession(CalculatorOptions.PLAIN);
            }

            @Override
            public void start(MachineSession session, Runnable meanwhile) {
                Arrays.stream(steps).forEach(session::step);
            }
        };
        emulation = new Emulation(sessions, NoFrontEnd.within(folder, notices::add, changes::release));
        emulation.start();
    }

    private long ask(Function<Station, Long> question) {
        CompletableFuture<Long> answer = new CompletableFuture<>();
        emulation.errand(station -> answer.complete(question.apply(station)));
        return answer.join();
    }

    private void awaitView(Predicate<View> wanted) throws InterruptedException {
        await(() -> emulation.view().filter(wanted).isPresent());
    }

    private void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            changes.acquire();
        }
    }
}
