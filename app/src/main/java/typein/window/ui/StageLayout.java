package typein.window.ui;

import org.joml.Vector2f;
import org.joml.Vector2fc;
import typein.runner.session.MachineKind;
import typein.window.store.Settings;

/**
 * How the window is shared out, in points. A part that does not show has no width.
 *
 * @param stage all but the bars
 */
public record StageLayout(Box stage, Box machine, Box listing, Box page) {
    public static final float PAGE_WIDTH = 520;

    private static final float BARS = MenuBar.HEIGHT + StatusBar.HEIGHT;
    private static final Box CPC_PICTURE = new Box(0, 0, 768, 544);
    private static final float CALCULATOR_HEIGHT = 774;
    private static final float SIDE_PANEL_WIDTH = 500;

    private static final float NARROWEST_MACHINE = 200;
    private static final float NARROWEST_LISTING = 250;
    /** Of the width, at most, for the listing and for the page, when both show. */
    private static final float SHARE_OF_THREE = 0.36f;
    /** How much of the screen's height a new window may take. */
    private static final float SHARE_OF_SCREEN = 0.92f;

    public static StageLayout of(Box window, MachineKind kind, Settings settings, boolean withPage) {
        Box stage = settings.is(Settings.Flag.BARS)
                ? window.belowTop(MenuBar.HEIGHT).aboveBottom(StatusBar.HEIGHT)
                : window;
        float most = stage.width() - NARROWEST_MACHINE;
        float listing = 0;
        float page = 0;
        if (settings.is(paneFlag(kind)) && most >= NARROWEST_LISTING) {
            float wanted = kind == MachineKind.CPC
                    ? paneWidth(kind, settings)
                    : stage.width() - FaceLayout.widthFor(stage.height());
            listing = Math.round(
                    Math.max(NARROWEST_LISTING, Math.min(wanted, withPage ? stage.width() * SHARE_OF_THREE : most)));
            page = withPage ? Math.round(Math.min(stage.width() * SHARE_OF_THREE, (stage.width() - listing) / 2)) : 0;
        }
        return new StageLayout(
                stage,
                stage.left(stage.width() - listing - page),
                stage.right(listing + page).left(listing),
                stage.right(page));
    }

    /** The setting that shows a machine's listing. */
    public static Settings.Flag paneFlag(MachineKind kind) {
        return kind == MachineKind.CPC ? Settings.Flag.LISTING_PANE : Settings.Flag.SIDE_PANEL;
    }

    /** A good size for a new window. A CPC's pixels come out whole where they can. */
    public static Vector2f naturalSize(MachineKind kind, Settings settings, Vector2fc screen) {
        Vector2f size = surround(kind, settings, false);
        float room = screen.y() * SHARE_OF_SCREEN - size.y;
        if (kind == MachineKind.CPC) {
            float zoom = room >= 1.5f * CPC_PICTURE.height() ? 1.5f : 1;
            return size.add(CPC_PICTURE.width() * zoom, CPC_PICTURE.height() * zoom);
        }
        float height = Math.min(CALCULATOR_HEIGHT, room);
        return size.add(FaceLayout.widthFor(height), height);
    }

    /** The width and height that all but the machine would like to take. */
    public static Vector2f surround(MachineKind kind, Settings settings, boolean withPage) {
        float beside = settings.is(paneFlag(kind)) ? paneWidth(kind, settings) + (withPage ? PAGE_WIDTH : 0) : 0;
        return new Vector2f(beside, settings.is(Settings.Flag.BARS) ? BARS : 0);
    }

    private static float paneWidth(MachineKind kind, Settings settings) {
        return kind == MachineKind.CPC ? settings.get(Settings.Level.LISTING_WIDTH) : SIDE_PANEL_WIDTH;
    }
}
