package typein.web;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.teavm.jso.JSExport;
import typein.hp.panel.Key;
import typein.runner.play.HostKey;
import typein.runner.play.HostKey.Modifier;
import typein.runner.play.Joystick;
import typein.runner.play.JoystickPorts;
import typein.runner.play.Player;

/** What the user does to the machine that is in place, whichever that is. */
public final class Controls {
    private final Theatre theatre;
    private final JoystickPorts ports = new JoystickPorts();
    private final Map<Integer, Joystick> sticks = new HashMap<>();

    Controls(Theatre theatre) {
        this.theatre = theatre;
    }

    /**
     * A key of the host's has gone down.
     *
     * @param code its place, as a keyboard event has it
     * @param character what it types; empty if nothing
     */
    @JSExport
    public void keyDown(String code, String character, boolean shift, boolean control) {
        Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
        if (shift) {
            modifiers.add(Modifier.SHIFT);
        }
        if (control) {
            modifiers.add(Modifier.CONTROL);
        }
        theatre.stage().flatMap(Stage::keys).ifPresent(keys -> {
            keys.keyDown(new HostKey(code, control ? character : "", modifiers));
            if (!control) {
                character.codePoints().forEach(keys::character);
            }
        });
    }

    @JSExport
    public void keyUp(String code) {
        theatre.stage().flatMap(Stage::keys).ifPresent(keys -> keys.keyUp(HostKey.of(code)));
    }

    @JSExport
    public void releaseAll() {
        player().ifPresent(player -> player.input().releaseAll());
    }

    @JSExport
    public void paste(String text) {
        Engine.politely(() -> theatre.stage().ifPresent(stage -> stage.session.paste(text)));
    }

    /** A calculator's key, by its index. */
    @JSExport
    public void press(int key) {
        as(CalculatorStage.class)
                .filter(stage -> stage.player.takesKeys())
                .ifPresent(stage -> stage.input.mouseDown(Key.values()[key]));
    }

    @JSExport
    public void release() {
        as(CalculatorStage.class).ifPresent(stage -> stage.input.mouseUp());
    }

    /** Where a gamepad's stick and buttons are now. */
    @JSExport
    public void joystick(int device, float x, float y, boolean fire, boolean secondFire) {
        sticks.put(device, new Joystick(x, y, fire, secondFire));
        moveJoysticks();
    }

    @JSExport
    public void unplug(int device) {
        sticks.remove(device);
        moveJoysticks();
    }

    @JSExport
    public void setArrowsAreJoystick(boolean on) {
        as(CpcStage.class).ifPresent(stage -> stage.cpcPlayer.input().setModes(false, on));
    }

    @JSExport
    public void setPaused(boolean on) {
        player().ifPresent(player -> player.set(Player.Hold.PAUSED, on));
    }

    @JSExport
    public void setRewinding(boolean on) {
        player().ifPresent(player -> player.set(Player.Hold.REWINDING, on));
    }

    /** A multiple of real time, which may be infinite. */
    @JSExport
    public void setSpeed(double speed) {
        player().ifPresent(player -> player.setSpeed(speed));
    }

    /** The page is being hidden, and may not come back. */
    @JSExport
    public void leave() {
        theatre.shelve();
    }

    /** The machine's own time. */
    @JSExport
    public double micros() {
        return theatre.stage()
                .map(stage -> (double) stage.session.machine().timeMicros())
                .orElse(0.0);
    }

    private void moveJoysticks() {
        Set<String> closed = ports.closedBy(sticks);
        as(CpcStage.class).ifPresent(stage -> stage.cpcPlayer.input().setJoystick(closed));
    }

    private Optional<Player> player() {
        return theatre.stage().map(stage -> stage.player);
    }

    private <T extends Stage> Optional<T> as(Class<T> kind) {
        return theatre.stage().filter(kind::isInstance).map(kind::cast);
    }
}
