package typein.window;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyfd.TinyFileDialogs;
import typein.machine.InputException;
import typein.window.engine.Notice;
import typein.window.store.DatedFiles;
import typein.window.store.Settings;
import typein.window.ui.Mailbox;

/** The platform's own file dialogs, each on a thread of its own so that the window lives on. */
final class FileDialogs {
    /** The library puts the starting folder and name into a shell command, so only a harmless one is passed. */
    private static final Pattern HARMLESS = Pattern.compile("([A-Za-z]:)?[\\p{L}\\p{N} _.,+/\\\\-]*");

    private final Settings settings;
    private final DatedFiles fallback;
    private final Mailbox mailbox;
    private final AtomicBoolean showing = new AtomicBoolean();

    /** @param fallback names new files where there are no dialogs */
    FileDialogs(Settings settings, DatedFiles fallback, Mailbox mailbox) {
        this.settings = settings;
        this.fallback = fallback;
        this.mailbox = mailbox;
    }

    /** It starts in {@code folder}, or else where the last one ended. */
    void open(String title, Optional<Path> folder, boolean several, Consumer<List<Path>> then) {
        ask(
                () -> TinyFileDialogs.tinyfd_openFileDialog(title, startAt(folder, ""), null, null, several),
                answer -> then.accept(Arrays.stream(several ? answer.split("\\|") : new String[] {answer})
                        .map(this::chosen)
                        .toList()),
                () -> {
                    throw new InputException(
                            "there is no file dialog here; drop the file on the window, or install zenity");
                });
    }

    void save(String title, Optional<Path> folder, String name, Consumer<Path> then) {
        String extension = name.substring(name.lastIndexOf('.'));
        ask(
                () -> {
                    String answer = TinyFileDialogs.tinyfd_saveFileDialog(title, startAt(folder, name), null, null);
                    if (answer == null) {
                        // The library gives a name that it refuses just as it gives Cancel.
                        mailbox.tell(Notice.amiss(
                                "Nothing was saved. If you gave a name, give one without \\ : * ? \" < > or |."));
                    }
                    return answer;
                },
                answer -> then.accept(chosen(answer)),
                () -> then.accept(fallback.next(extension)));
    }

    /** On Linux and macOS a dialog is a process that we started, and would outlive the window. */
    void dismiss() {
        if (showing.get()) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
        }
    }

    private void ask(Supplier<@Nullable String> dialog, Consumer<String> then, Runnable withoutDialog) {
        if (showing.getAndSet(true)) {
            return;
        }
        mailbox.aside("file dialog", () -> {
            try {
                if (areGraphical()) {
                    Optional.ofNullable(dialog.get()).ifPresent(then);
                } else {
                    withoutDialog.run();
                }
            } finally {
                showing.set(false);
            }
        });
    }

    /** Without graphical dialogs the library would ask in the terminal. This title makes it answer 1 or 0, not a string. */
    private static boolean areGraphical() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long title = MemoryUtil.memAddress(stack.UTF8("tinyfd_query"));
            return TinyFileDialogs.ntinyfd_openFileDialog(
                            title, MemoryUtil.NULL, 0, MemoryUtil.NULL, MemoryUtil.NULL, 0)
                    != 0;
        }
    }

    private Path chosen(String name) {
        Path file = Path.of(name).toAbsolutePath();
        settings.set(Settings.Text.LAST_FOLDER, String.valueOf(file.getParent()));
        return file;
    }

    private String startAt(Optional<Path> wanted, String name) {
        String folder = wanted.filter(Files::isDirectory)
                .orElse(Path.of(settings.get(Settings.Text.LAST_FOLDER)))
                .toAbsolutePath()
                .toString();
        String harmless = HARMLESS.matcher(name).matches() ? name : "program" + name.substring(name.lastIndexOf('.'));
        return HARMLESS.matcher(folder).matches() ? folder + File.separator + harmless : harmless;
    }
}
