package typein.window.engine;

import typein.runner.session.MachineKind;

/**
 * Something that closing the window would lose.
 *
 * @param isProgram whether saving the machine's program would keep it
 */
public record Loss(MachineKind kind, String text, boolean isProgram) {}
