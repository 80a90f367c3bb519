package typein.runner.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;
import typein.runner.play.Player.Hold;

/** Machines played by a clock that moves only while it is waited for. */
class PlayerTest implements FrontEnd {
    private static final long SECOND = 1_000_000_000;

    private final List<Motion> shown = new ArrayList<>();
    private long now;
    private long releaseAt = Long.MAX_VALUE;

    private final CpcSession session = new CpcSession(CpcOptions.of(Model.CPC6128));
    private final CpcPlayer player = new CpcPlayer(session, this);

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public boolean serve(long nanos) {
        now += Math.max(0, Math.min(nanos, releaseAt - now));
        if (now >= releaseAt) {
            releaseAt = Long.MAX_VALUE;
            player.goOn();
        }
        return false;
    }

    @Override
    public void show(Motion motion) {
        shown.add(motion);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 4})
    void aStepKeepsToTheClock(double speed) {
        player.setSpeed(speed);
        session.step("wait 1");
        assertThat(now * speed).isCloseTo(SECOND, withinPercentage(0.1));
    }

    @Test
    void noEmulatedTimePassesInAPauseAndNoneIsMadeUp() {
        holdFor(Hold.PAUSED, 60);
        session.step("wait 1");
        assertThat(shown).containsSubsequence(Motion.PAUSED, Motion.RUNNING);
        assertThat(session.machine().timeMicros()).isLessThan(1_010_000);
        assertThat((double) now).isCloseTo(61.0 * SECOND, withinPercentage(0.1));
    }

    @Test
    void anIdleCalculatorDozesAndKeepsTime() {
        ModelSession calculator = new ModelSession(CalculatorOptions.PLAIN);
        CalculatorPlayer dozer = new CalculatorPlayer(calculator, this, () -> false);
        for (int i = 0; i < 10; i++) {
            dozer.play();
        }
        assertThat(now).isEqualTo(2 * SECOND);
        assertThat(calculator.machine().timeMicros()).isBetween(2_000_000L, 2_060_000L);
    }

    @Test
    void rewindingReachesBackAMinuteAndShowsThePictureOfThen() {
        session.step("wait 3");
        byte[] before = session.machine().picture().pixels().clone();
        type("BORDER 6");
        session.step("wait 58");
        long end = session.machine().timeMicros();
        holdFor(Hold.REWINDING, 21);
        assertThat(end - session.machine().timeMicros()).isBetween(59_900_000L, 61_000_000L);
        assertThat(session.machine().picture().pixels()).isEqualTo(before);
    }

    @Test
    void rewindingStopsShortOfTheLastUseOfADisc(@TempDir Path folder) {
        session.media().newDisc(folder.resolve("work.dsk"));
        type("OPENOUT\"LONG\":FOR i=1 TO 200:PRINT #9,i;SPACE$(30):NEXT");
        session.step("wait 1");
        type("PRINT \"later\"");
        holdFor(Hold.REWINDING, 21);
        assertThat(session.screenText()).doesNotContain("later");
        type("CLOSEOUT:OPENIN\"LONG\":WHILE NOT EOF:INPUT #9,a$:t=t+VAL(a$):WEND:PRINT\"sum\";t");
        assertThat(session.screenText()).contains("sum 20100");
    }

    private void holdFor(Hold hold, int seconds) {
        releaseAt = now + seconds * SECOND;
        player.set(hold, true);
        player.play();
    }

    private void type(String line) {
        session.step("type " + line);
        session.step("ready");
    }
}
