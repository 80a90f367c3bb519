package typein.window.engine;

import typein.runner.session.MachineSession;

/** Asks a session's debugger what the listing pane shows. */
final class Debugging {
    private Debugging() {}

    static RunState stateOf(MachineSession session) {
        return RunState.NONE;
    }
}
