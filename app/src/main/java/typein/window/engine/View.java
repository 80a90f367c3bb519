package typein.window.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import typein.runner.play.Motion;
import typein.runner.record.Recorder;
import typein.runner.session.Activity;
import typein.runner.session.MachineKind;
import typein.window.store.RecoveryCopies;

/**
 * All that the window knows of the emulation thread's world.
 *
 * @param fileName the file opened last, or empty
 * @param hint how to start the program that has just been loaded, or empty
 */
public record View(
        MachineKind kind,
        String machineName,
        String fileName,
        String hint,
        Display display,
        Motion motion,
        Optional<Activity> activity,
        Set<Recorder.Format> recording,
        List<RecoveryCopies.Copy> recoverable) {}
