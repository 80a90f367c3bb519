package typein.web;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;
import typein.runner.hp.CalculatorSession;
import typein.runner.play.CalculatorInput;
import typein.runner.play.CalculatorLayout;
import typein.runner.play.CalculatorPlayer;

/** A calculator in the page. */
final class CalculatorStage extends Stage {
    final CalculatorInput input;
    private final CalculatorSession calculator;
    private @Nullable Faceplate faceplate;
    private @Nullable Lcd lcd;
    private Set<Key> down = Set.of();

    CalculatorStage(Browser browser, ShelfFolder folder, CalculatorSession session, CalculatorPlayer player) {
        super(browser, folder, session, player);
        calculator = session;
        input = player.input();
    }

    @Override
    void draw() {
        if (faceplate != calculator.machine().faceplate()) {
            faceplate = calculator.machine().faceplate();
            lay(faceplate);
        }
        Lcd now = calculator.machine().lcd();
        Set<Key> pressed =
                Stream.of(Key.values()).filter(calculator.machine()::isDown).collect(Collectors.toSet());
        if (!now.equals(lcd) || !pressed.equals(down)) {
            lcd = now;
            down = pressed;
            browser.lcd(
                    LcdDrawing.svg(now), down.stream().mapToInt(Key::ordinal).toArray());
        }
    }

    private void lay(Faceplate plate) {
        browser.faceplate(plate.modelName());
        for (Key key : Key.values()) {
            String[] labels = {
                plate.cap(key),
                label(plate, key, Shift.LEFT),
                label(plate, key, Shift.RIGHT),
                plate.letter(key),
                plate.under(key),
                plate.keyName(key),
                CalculatorLayout.hint(key, plate)
            };
            browser.key(
                    key.ordinal(),
                    key.row(),
                    key.column(),
                    key.width(),
                    plate.shiftOf(key).name(),
                    labels);
        }
    }

    private static String label(Faceplate plate, Key key, Shift shift) {
        return plate.opensMenu(key, shift) ? "{" + plate.label(key, shift) + "}" : plate.label(key, shift);
    }
}
