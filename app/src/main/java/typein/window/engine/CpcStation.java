package typein.window.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import typein.machine.Picture;
import typein.runner.session.MachineSession;
import typein.window.keys.CpcInput;
import typein.window.store.Settings;

/** A CPC in the window. */
public final class CpcStation extends Station {
    private final CpcInput input;
    private final Rewind rewind;
    private @Nullable Picture shown;

    CpcStation(MachineSession session, Surroundings around) {
        super(session, around, ".bas");
        input = new CpcInput(session.machine().keyboard(), codePoint -> session.paste(Character.toString(codePoint)));
        rewind = new Rewind(session.machine());
    }

    @Override
    public CpcInput input() {
        input.setModes(settings().is(Settings.Flag.KEYS_BY_POSITION), settings().is(Settings.Flag.ARROWS_ARE_JOYSTICK));
        return input;
    }

    @Override
    public String copyText() {
        return session().screenText();
    }

    @Override
    String machineName() {
        return "CPC";
    }

    @Override
    Display display() {
        Picture now = session().machine().picture();
        if (shown == null || !Arrays.equals(shown.pixels(), now.pixels())) {
            shown = new Picture(now.width(), now.height(), now.pixels().clone(), now.palette(), now.rowHeight());
        }
        return new Display.Monitor(shown);
    }

    @Override
    void advance(long micros) {
        input.setHeldBack(isBusy());
        input.advance(micros);
        if (isBusy()) {
            rewind.forget();
        } else {
            rewind.afterSlice(micros);
        }
    }

    @Override
    boolean isTyping() {
        return input.isTyping();
    }

    @Override
    void stepBack() {
        if (session().activity().isEmpty() && rewind.stepBack()) {
            afterJump();
        }
    }

    @Override
    void forgetHistory() {
        rewind.forget();
    }
}
