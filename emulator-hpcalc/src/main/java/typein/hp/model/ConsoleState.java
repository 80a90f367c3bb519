package typein.hp.model;

import java.util.List;
import java.util.stream.Collectors;
import typein.hp.model.KeyCommand.Action;
import typein.machine.Machine;
import typein.machine.state.State;

/** How a {@link Console} lies in a saved state. */
final class ConsoleState {
    private ConsoleState() {}

    /** Each kind of dialogue has fields of its own in a state, which are blank while it is not the open one. */
    static void exchange(Console console, State state) {
        Dialogue open = console.dialogue;
        console.dialogue = null;
        console.entry.exchange(state);
        Op asked = state.exchange(open instanceof OperandPrompt prompt ? prompt.op() : Op.NUMBER);
        String typed = state.exchange(open instanceof OperandPrompt prompt ? prompt.typed() : "");
        if (asked != Op.NUMBER) {
            console.dialogue = new OperandPrompt(asked, typed);
        }
        Catalogue catalogue = open instanceof Catalogue shown ? shown : new Catalogue(false, 0);
        catalogue = new Catalogue(state.exchange(catalogue.ofLabels()), state.exchange(catalogue.item()));
        if (catalogue.item() != 0) {
            state.require(catalogue.position(console.processor.storage) >= 0);
            console.dialogue = catalogue;
        }
        console.programs.exchange(state);
        console.equations.exchange(state);
        console.scroller.exchange(state);
        console.shift = state.exchange(console.shift);
        String prefix = state.exchange(
                open instanceof Dialogue.Prefix begun ? begun.action().text() : "");
        if (!prefix.isEmpty()) {
            state.require(prefix.equals(Action.HYP.text()) || prefix.equals(Action.CMPLX.text()));
            console.dialogue = new Dialogue.Prefix(Action.valueOf(prefix));
        }
        console.afterShow =
                state.exchange(console.afterShow ? Action.SHOW.text() : "").equals(Action.SHOW.text());
        console.held = state.exchange(console.held);
        console.heldFunction = Instruction.of(
                state.exchange(console.heldFunction.op()), state.exchange(console.heldFunction.operand()));
        state.require(console.held != Console.Held.FUNCTION
                || (console.heldFunction.isOn(console.model()) && !console.programs.isActive()));
        console.warningMicros = state.exchange(console.warningMicros, 0, Machine.MICROS_PER_SECOND);
        console.warnsOfOverflow = state.exchange(console.warnsOfOverflow);
        List<SoftMenu> path = open instanceof Dialogue.Menus menus ? menus.path() : List.of();
        path = state.exchange(path.stream().map(SoftMenu::name).collect(Collectors.joining("\n")))
                .lines()
                .map(name -> SoftMenu.named(name, console.model()))
                .toList();
        if (!path.isEmpty()) {
            console.dialogue = new Dialogue.Menus(path);
        }
    }
}
