package typein.window;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.play.HostKey;
import typein.runner.play.Joystick;
import typein.runner.play.JoystickPorts;
import typein.runner.play.Motion;
import typein.runner.play.Player.Hold;
import typein.runner.session.MachineKind;
import typein.window.engine.CalculatorStation;
import typein.window.engine.CpcStation;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.store.Settings.Level;
import typein.window.ui.Box;
import typein.window.ui.Scene;

/** The window's thread: it sleeps until something happens, passes it on, and draws only what has changed. */
final class EventLoop implements HostWindow.Listener {
    private static final double GAMEPAD_SECONDS = 0.01;
    private static final double NOTICE_SECONDS = 0.25;
    private static final double IDLE_SECONDS = 2;
    private static final int LINES_PER_NOTCH = 3;

    private final Desk desk;
    private final HostWindow window;
    private final Scene scene;
    private final Emulation emulation;
    private final Settings settings;
    private final Actions actions;
    private final FileActions files;
    private final Menus menus;
    private final Gamepads gamepads = new Gamepads();
    private final JoystickPorts ports = new JoystickPorts();

    private @Nullable View view;
    private String title = "";
    private boolean stale;
    private boolean minimised;
    private boolean rightControl;
    /** Whether the last key was the window's or a repeat, so that its character is not for the machine. */
    private boolean swallowing;

    private @Nullable HostKey rewindKey;
    private Set<String> joystick = Set.of();
    private double unscrolled;

    EventLoop(Desk desk) {
        this.desk = desk;
        window = desk.window();
        scene = desk.scene();
        emulation = desk.emulation();
        settings = desk.settings();
        files = new FileActions(desk);
        actions = new Actions(desk, files);
        menus = new Menus(desk, actions, files);
    }

    static long millis() {
        return System.nanoTime() / 1_000_000;
    }

    void run() {
        while (!emulation.hasEnded()) {
            boolean polling = pollGamepads();
            window.dispatch(
                    polling ? GAMEPAD_SECONDS : scene.messages().showsAny() ? NOTICE_SECONDS : IDLE_SECONDS, this);
            emulation.view().ifPresent(this::follow);
            stale |= desk.mailbox().empty();
            stale |= scene.messages().expire(millis());
            drawIfStale();
            saveSettings();
        }
        rememberSize();
        saveSettings();
    }

    @Override
    public void keyDown(HostKey key) {
        rightControl |= key.is("ControlRight");
        View now = view;
        Optional<Shortcut> command = now == null || (rightControl && now.kind() == MachineKind.CPC)
                ? Optional.empty()
                : Shortcut.of(key, now.kind(), actions.isForGames(now));
        swallowing = command.isPresent() || key.withCommand();
        stale |= swallowing || scene.isCovered();
        if (now != null && command.isPresent()) {
            rewindKey = command.get() == Shortcut.REWIND ? key : rewindKey;
            actions.run(command.get(), now);
        } else if (now != null && scene.isCovered()) {
            scene.keyOnCover(key, menus.menus(now));
            swallowing = !scene.isCovered();
        } else if (!swallowing) {
            // The modes travel with the key, since the next shortcut may change them before it is played.
            boolean byPosition = settings.is(Settings.Flag.KEYS_BY_POSITION);
            boolean arrows = settings.is(Settings.Flag.ARROWS_ARE_JOYSTICK);
            emulation.errand(CpcStation.class, cpc -> cpc.player().input().setModes(byPosition, arrows));
            emulation.input(station -> station.keys().keyDown(key));
        }
    }

    @Override
    public void keyRepeat(HostKey key) {
        swallowing = true;
    }

    @Override
    public void keyUp(HostKey key) {
        rightControl &= !key.is("ControlRight");
        swallowing = false;
        if (rewindKey != null && rewindKey.is(key.code())) {
            rewindKey = null;
            emulation.hold(Hold.REWINDING, false);
        }
        emulation.input(station -> station.keys().keyUp(key));
    }

    @Override
    public void character(int codePoint) {
        if (!swallowing && scene.isCovered()) {
            scene.characterOnCover(codePoint);
            stale = true;
        } else if (!swallowing) {
            emulation.input(station -> {
                station.countKey();
                station.keys().character(codePoint);
            });
        }
    }

    @Override
    public void mouseMoved(double x, double y) {
        stale |= scene.moveMouse(window.viewport().toPoints(x, y));
    }

    @Override
    public void mouseLeft() {
        scene.mouseLeft();
        stale = true;
    }

    @Override
    public void mouseButton(boolean down, boolean shift) {
        if (down) {
            // What can be pressed is what was last drawn.
            drawIfStale();
            scene.pointer().press(shift, millis());
            stale = true;
        } else {
            scene.pointer().release();
            emulation.errand(
                    CalculatorStation.class, station -> station.player().input().mouseUp());
        }
    }

    @Override
    public void scrolled(double notches) {
        unscrolled -= notches * LINES_PER_NOTCH;
        int lines = (int) unscrolled;
        unscrolled -= lines;
        scene.pointer().scroll(lines, false);
        stale = true;
    }

    @Override
    public void dropped(String fileName) {
        try {
            files.open(Path.of(fileName));
        } catch (InvalidPathException e) {
            desk.notices().accept(Notice.amiss(fileName + ": this name cannot be used here; rename the file"));
        }
    }

    @Override
    public void closeAsked() {
        files.close();
    }

    /** GLFW follows this with a release of each key that it knows, but there are keys that it does not know. */
    @Override
    public void focusLost() {
        emulation.errand(station -> station.player().input().releaseAll());
    }

    @Override
    public void minimised(boolean minimised) {
        this.minimised = minimised;
        emulation.hold(Hold.HIDDEN, minimised);
        stale = true;
    }

    @Override
    public void damaged() {
        stale = true;
    }

    private void follow(View next) {
        View last = view;
        if (last == null || last.kind() != next.kind()) {
            rememberSize();
            scene.uncover();
            window.resize(sizeFor(next.kind()));
        }
        view = next;
        stale |= !next.equals(last);
        String wanted = (next.title().isEmpty() ? "" : next.title() + " - ") + "Typein " + next.machineName()
                + (next.motion() == Motion.PAUSED ? " (paused)" : "");
        if (!wanted.equals(title)) {
            title = wanted;
            window.setTitle(title);
        }
        if (last == null) {
            window.show();
            window.setFullScreen(settings.is(Settings.Flag.FULL_SCREEN));
        }
    }

    private void drawIfStale() {
        if (stale && view != null && !minimised) {
            stale = false;
            scene.draw(window.viewport(), view, menus);
            window.swapBuffers();
        }
    }

    /** Returns whether there are any to ask again. */
    private boolean pollGamepads() {
        boolean wanted = view != null && view.kind() == MachineKind.CPC && view.motion() == Motion.RUNNING;
        Map<Integer, Joystick> sticks = wanted ? gamepads.read() : Map.of();
        Set<String> closed = wanted ? ports.closedBy(sticks) : Set.of();
        if (!closed.equals(joystick)) {
            joystick = closed;
            emulation.errand(CpcStation.class, cpc -> cpc.player().input().setJoystick(closed));
        }
        return !sticks.isEmpty();
    }

    private Vector2f sizeFor(MachineKind kind) {
        int width = settings.get(widthOf(kind));
        int height = settings.get(heightOf(kind));
        boolean usable = width > 0 && height > 0 && height <= window.screenSize().y;
        return usable ? new Vector2f(width, height) : Scene.naturalSize(kind, settings, window.screenSize().y);
    }

    private void rememberSize() {
        if (view != null && !minimised && !window.isMaximised()) {
            Box bounds = window.viewport().bounds();
            settings.set(widthOf(view.kind()), Math.round(bounds.width()));
            settings.set(heightOf(view.kind()), Math.round(bounds.height()));
        }
    }

    private void saveSettings() {
        try {
            settings.save();
        } catch (InputException e) {
            desk.notices().accept(Notice.amiss("settings were not kept: " + e.getMessage()));
        }
    }

    private static Level widthOf(MachineKind kind) {
        return kind == MachineKind.CPC ? Level.CPC_WIDTH : Level.HP32S_WIDTH;
    }

    private static Level heightOf(MachineKind kind) {
        return kind == MachineKind.CPC ? Level.CPC_HEIGHT : Level.HP32S_HEIGHT;
    }
}
