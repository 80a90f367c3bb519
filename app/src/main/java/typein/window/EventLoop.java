package typein.window;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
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
    private final Workbench bench;
    private final WindowSize size;
    private final KeyRouter keyboard;
    private final FileActions files;
    private final Menus menus;
    private final Gamepads gamepads = new Gamepads();
    private final JoystickPorts ports = new JoystickPorts();

    private @Nullable View view;
    private String title = "";
    private boolean stale;
    private boolean minimised;

    private Set<String> joystick = Set.of();
    private double unscrolled;

    EventLoop(Desk desk) {
        this.desk = desk;
        window = desk.window();
        scene = desk.scene();
        emulation = desk.emulation();
        settings = desk.settings();
        bench = new Workbench(desk);
        size = new WindowSize(window, settings);
        files = new FileActions(desk, bench);
        Actions actions = new Actions(desk, bench, files);
        menus = new Menus(desk, bench, actions, files);
        keyboard = new KeyRouter(desk, bench, actions, menus);
    }

    static long millis() {
        return System.nanoTime() / 1_000_000;
    }

    void run() {
        while (true) {
            emulation.view().ifPresent(this::follow);
            if (view != null) {
                reporting(desk.mailbox()::empty);
                stale |= size.fit(view.kind(), bench.showsPage());
            }
            stale |= scene.messages().expire(millis());
            drawIfStale();
            saveSettings();
            if (emulation.hasEnded()) {
                break;
            }
            boolean soon = bench.keepCopy(millis()) || scene.messages().showsAny();
            window.dispatch(pollGamepads() ? GAMEPAD_SECONDS : soon ? NOTICE_SECONDS : IDLE_SECONDS, this);
        }
        size.remember();
        saveSettings();
    }

    @Override
    public void keyDown(HostKey key) {
        reporting(() -> view != null && keyboard.keyDown(key, view));
    }

    @Override
    public void keyRepeat(HostKey key) {
        reporting(() -> view != null && keyboard.keyRepeat(key, view));
    }

    @Override
    public void keyUp(HostKey key) {
        reporting(() -> keyboard.keyUp(key));
    }

    @Override
    public void character(int codePoint) {
        reporting(() -> keyboard.character(codePoint));
    }

    @Override
    public void mouseMoved(double x, double y) {
        stale |= scene.moveMouse(window.viewport().toPoints(x, y));
        window.setPointer(scene.pointer().shape());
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
            reporting(() -> {
                scene.pointer().press(shift, millis());
                return true;
            });
        } else {
            scene.pointer().release();
            emulation.errand(
                    CalculatorStation.class, station -> station.player().input().mouseUp());
        }
    }

    @Override
    public void scrolled(double notches, boolean zooming) {
        unscrolled -= notches * LINES_PER_NOTCH;
        int lines = (int) unscrolled;
        unscrolled -= lines;
        scene.pointer().scroll(lines, zooming);
        stale = true;
    }

    @Override
    public void dropped(List<String> fileNames) {
        try {
            files.open(fileNames.stream().map(Path::of).toList());
        } catch (InvalidPathException e) {
            desk.notices().accept(Notice.amiss(e.getInput() + ": this name cannot be used here; rename the file"));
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
            scene.uncover();
        }
        view = next;
        bench.follow(next);
        stale |= next.document().takeChanged() || !next.equals(last);
        String wanted = (next.title().isEmpty() ? "" : next.title() + " - ") + "Typein " + next.machineName()
                + (next.motion() == Motion.PAUSED ? " (paused)" : "");
        if (!wanted.equals(title)) {
            title = wanted;
            window.setTitle(title);
        }
        if (last == null) {
            desk.launch()
                    .page()
                    .ifPresent(page -> bench.scan(List.of(page), desk.launch().runsPage()));
            size.fit(next.kind(), bench.showsPage());
            window.show();
            window.setFullScreen(settings.is(Settings.Flag.FULL_SCREEN));
        }
    }

    private void drawIfStale() {
        if (stale && view != null && !minimised) {
            stale = false;
            scene.draw(window.viewport(), view, menus, bench);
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

    /** @param work tells whether the window must be drawn again */
    private void reporting(BooleanSupplier work) {
        try {
            stale |= work.getAsBoolean();
        } catch (InputException e) {
            desk.notices().accept(Notice.amiss(e.getMessage()));
        }
    }

    private void saveSettings() {
        try {
            settings.save();
        } catch (InputException e) {
            desk.notices().accept(Notice.amiss("settings were not kept: " + e.getMessage()));
        }
    }
}
