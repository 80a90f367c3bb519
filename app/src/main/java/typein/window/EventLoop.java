package typein.window;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import typein.machine.InputException;
import typein.runner.play.Motion;
import typein.window.engine.Notice;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.ui.Mailbox;

/** The window's thread: it sleeps until something happens, passes it on, and draws only if something has changed. */
final class EventLoop {
    private static final double GAMEPAD_SECONDS = 0.01;
    private static final double NOTICE_SECONDS = 0.25;
    private static final double IDLE_SECONDS = 2;

    private final Desk desk;
    private final HostWindow window;
    private final Mailbox mailbox;
    private final WindowSize size;
    private final Gamepads gamepads = new Gamepads();
    private @Nullable View last;
    private String title = "";

    EventLoop(Desk desk) {
        this.desk = desk;
        window = desk.window();
        mailbox = desk.mailbox();
        size = new WindowSize(window, desk.settings());
    }

    void run(Launch launch) {
        new Events(desk, this::drawIfStale).listen();
        while (true) {
            desk.emulation().view().ifPresent(view -> follow(view, launch));
            saveSettings();
            if (desk.emulation().hasEnded()) {
                break;
            }
            GLFW.glfwWaitEventsTimeout(last == null ? IDLE_SECONDS : patience());
        }
        size.remember();
        saveSettings();
    }

    private void follow(View view, Launch launch) {
        if (desk.bench().follow(view)) {
            desk.scene().uncover();
        }
        String wanted = (view.title().isEmpty() ? "" : view.title() + " - ") + "Typein " + view.machineName()
                + (view.motion() == Motion.PAUSED ? " (paused)" : "");
        if (!wanted.equals(title)) {
            title = wanted;
            window.setTitle(title);
        }
        if (last == null) {
            launch.page().ifPresent(page -> desk.bench().scan(List.of(page), launch.runsPage()));
            size.fit(view.kind(), desk.bench().showsPage());
            window.show();
            window.setFullScreen(desk.settings().is(Settings.Flag.FULL_SCREEN));
        }
        mailbox.deliver();
        boolean resized = size.fit(view.kind(), desk.bench().showsPage());
        if (mailbox.messages().expire() || resized || !view.equals(last)) {
            mailbox.redraw();
        }
        last = view;
        drawIfStale();
    }

    private void drawIfStale() {
        if (mailbox.takeStale() && !window.isMinimised()) {
            String listing =
                    desk.bench().showsListing() ? "" : Shortcut.LISTING.shortcut(desk.isForGames()) + ": listing     ";
            desk.scene().draw(window.viewport(), new Menus(desk).all(), listing + "F12: keys");
            window.swapBuffers();
        }
    }

    /** How many seconds may pass with no event. */
    private double patience() {
        boolean soon = desk.bench().keepCopy() || mailbox.messages().showsAny();
        boolean playing = desk.view().isCpc() && desk.view().motion() == Motion.RUNNING;
        boolean any = gamepads.poll(
                playing, closed -> desk.onCpc(cpc -> cpc.player().input().setJoystick(closed)));
        return any ? GAMEPAD_SECONDS : soon ? NOTICE_SECONDS : IDLE_SECONDS;
    }

    private void saveSettings() {
        try {
            desk.settings().save();
        } catch (InputException e) {
            mailbox.tell(Notice.amiss("settings were not kept: " + e.getMessage()));
        }
    }
}
