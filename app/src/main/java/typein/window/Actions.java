package typein.window;

import java.util.Optional;
import java.util.function.Function;
import typein.machine.InputException;
import typein.runner.play.Player.Hold;
import typein.runner.session.MachineKind;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.engine.Station;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.store.Settings.Flag;
import typein.window.ui.Scene;

/** What the menus and shortcuts do. */
final class Actions {
    private static final int PERCENT = 100;

    private final Desk desk;
    private final Settings settings;
    private final Emulation emulation;
    private final Scene scene;
    private final Workbench bench;
    private final FileActions files;

    Actions(Desk desk, Workbench bench, FileActions files) {
        this.bench = bench;
        this.files = files;
        this.desk = desk;
        settings = desk.settings();
        emulation = desk.emulation();
        scene = desk.scene();
    }

    static double speedOf(Settings settings) {
        int percent = settings.get(Settings.Level.SPEED_PERCENT);
        return percent == 0 ? Double.POSITIVE_INFINITY : (double) percent / PERCENT;
    }

    /** Whether Control alone belongs to the machine. */
    boolean isForGames(View view) {
        return view.kind() == MachineKind.CPC && settings.is(Flag.KEYS_BY_POSITION) && !bench.hasFocus();
    }

    void run(Shortcut command, View view) {
        int slot = settings.get(Settings.Level.STATE_SLOT);
        boolean cpc = view.kind() == MachineKind.CPC;
        switch (command) {
            case OPEN -> files.open();
            case SAVE_PROGRAM -> files.save(false);
            case SCREENSHOT -> emulation.errand(station -> station.camera().screenshot());
            case QUIT -> files.close();
            case PASTE -> paste();
            case COPY -> copy(cpc ? "the screen's text" : "X", Station::copyText);
            case COPY_PROGRAM -> copy("the program", Station::programText);
            case SWITCH -> emulation.switchTo(cpc ? MachineKind.HP32S : MachineKind.CPC);
            case RESET -> emulation.job(view.kind(), Station::reset);
            case PAUSE -> emulation.togglePause();
            case FULL_SPEED ->
                emulation.setSpeed(Double.isInfinite(emulation.speed()) ? usualSpeed() : Double.POSITIVE_INFINITY);
            case SAVE_STATE -> emulation.errand(station -> station.saveState(slot));
            case RESTORE_STATE -> emulation.errand(station -> station.restoreState(slot));
            case REWIND -> emulation.hold(Hold.REWINDING, true);
            case BY_POSITION -> settings.toggle(Flag.KEYS_BY_POSITION);
            case JOYSTICK -> settings.toggle(Flag.ARROWS_ARE_JOYSTICK);
            case LISTING -> bench.toggleListing();
            case FOCUS -> {
                if (bench.hasFocus()) {
                    bench.setFocus(false);
                } else {
                    bench.goToListing();
                }
            }
            case BARS -> settings.toggle(Flag.BARS);
            case FULL_SCREEN -> {
                settings.toggle(Flag.FULL_SCREEN);
                desk.window().setFullScreen(settings.is(Flag.FULL_SCREEN));
            }
            case HELP -> scene.toggle(Help.keys(view, isForGames(view)));
        }
    }

    void setSpeed(double speed) {
        emulation.setSpeed(speed);
        settings.set(Settings.Level.SPEED_PERCENT, Double.isInfinite(speed) ? 0 : (int) Math.round(speed * PERCENT));
    }

    private double usualSpeed() {
        return Double.isInfinite(speedOf(settings)) ? 1 : speedOf(settings);
    }

    private void paste() {
        Optional<String> text = desk.window().clipboard();
        emulation.errand(station -> station.paste(
                text.orElseThrow(() -> new InputException("the clipboard holds no text; copy some first"))));
    }

    private void copy(String what, Function<Station, String> source) {
        emulation.errand(station -> {
            String text = source.apply(station);
            desk.mailbox().execute(() -> desk.window().setClipboard(text));
            desk.notices().accept(Notice.done("Copied " + what));
        });
    }
}
