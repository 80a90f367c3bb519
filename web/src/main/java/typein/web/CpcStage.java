package typein.web;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int8Array;
import typein.machine.Picture;
import typein.machine.Sound;
import typein.runner.cpc.CpcSession;
import typein.runner.play.CpcPlayer;

/** A CPC in the page. */
final class CpcStage extends Stage {
    /** Direct buffers are the only memory that scripts can read in place, and are never freed. */
    private static ByteBuffer glass = ByteBuffer.allocateDirect(0);

    private static final short[] SAMPLES = new short[Sound.SAMPLES_PER_SECOND / 2];

    final CpcPlayer cpcPlayer;
    private final CpcSession cpc;
    private boolean atWork;

    CpcStage(Browser browser, ShelfFolder folder, CpcSession session, CpcPlayer player) {
        super(browser, folder, session, player);
        cpc = session;
        cpcPlayer = player;
        session.console().basic().addLineListener((number, entered) -> atWork |= entered);
    }

    @Override
    void draw() {
        Picture picture = session.machine().picture();
        if (glass.capacity() < picture.pixels().length) {
            glass = ByteBuffer.allocateDirect(picture.pixels().length);
        }
        glass.clear().put(picture.pixels());
        browser.picture(Int8Array.fromJavaBuffer(glass), picture.width(), picture.height(), picture.palette());

        int count = session.machine().sound().read(SAMPLES);
        if (count > 0) {
            cpcPlayer
                    .soundSpeed()
                    .ifPresent(speed ->
                            browser.sound(Int16Array.copyFromJavaArray(Arrays.copyOf(SAMPLES, count)), count, speed));
        }
    }

    /** A line that runs, or a file that is read, may change the program until BASIC is back at its prompt. */
    @Override
    boolean wasOnlyTypedOn() {
        atWork |= cpc.media().takeLastUse().filter(use -> !use.saved()).isPresent();
        boolean only = !atWork;
        atWork &= !(session.machine().isWaitingForKey() && cpc.console().isAtPrompt());
        return only;
    }
}
