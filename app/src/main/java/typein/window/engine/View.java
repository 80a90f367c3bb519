package typein.window.engine;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import typein.runner.check.FileCheck;
import typein.runner.cpc.media.Medium;
import typein.runner.play.Motion;
import typein.runner.record.Recorder;
import typein.runner.session.Activity;
import typein.runner.session.MachineKind;
import typein.window.editor.Document;
import typein.window.store.RecoveryCopies;

/**
 * All that the window knows of the emulation thread's world.
 *
 * @param hint how to start the program that has just been loaded, or empty
 */
public record View(
        MachineKind kind,
        String machineName,
        Fitting fitting,
        FileCheck check,
        Document document,
        List<Inserted> media,
        String hint,
        Display display,
        Motion motion,
        double speed,
        RunState run,
        Optional<Activity> activity,
        Set<Recorder.Format> recording,
        List<RecoveryCopies.Copy> recoverable) {
    /**
     * What is in a drive or the deck.
     *
     * @param isFolder whether it stands for a folder, and is no disc or tape of the user's
     */
    public record Inserted(Medium medium, String name, Optional<Path> path, boolean isFolder) {}

    public boolean isCpc() {
        return kind == MachineKind.CPC;
    }

    /** Where the program came from or was saved last, or empty. */
    public String fileName() {
        return document.origin().name();
    }

    /** A folder is named once, though it is in both the drive and the deck. */
    public List<Inserted> named() {
        Set<String> folders = new HashSet<>();
        return media.stream()
                .filter(it -> !it.isFolder() || folders.add(it.name()))
                .toList();
    }

    /** The program's name, or else that of the user's disc or tape. */
    public String title() {
        return fileName().isEmpty() ? usersOwn().map(Inserted::name).orElse("") : fileName();
    }

    /** The first disc or tape that does not just stand for a folder. */
    public Optional<Inserted> usersOwn() {
        return media.stream().filter(it -> !it.isFolder()).findFirst();
    }
}
