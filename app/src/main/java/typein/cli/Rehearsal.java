package typein.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import typein.runner.session.MachineKind;

/** Goes through what users do most. The build archives the classes that this loads, so that later runs start sooner. */
public final class Rehearsal {
    private static final String COMMANDS = """
            --help
            check %/a.bas
            mend %/a.bas
            list %/a.bas
            %/a.bas --headless
            cpc --headless -e type_RUN -e record_%/a.gif -e wait_0.2 -e endrecord -e screenshot_%/a.png -e screen
            scan %/a.png
            export %/a.bas %/a.dsk
            export mastermind %/typein.html
            check %
            lsp
            media ls %/a.dsk
            media wav %/a.bas %/a.wav
            %/a.dsk --render
            test %/a.txt
            hp32s --headless -e keys_2_SIN_LN -e screen
            hp32s --headless --saturn -e keys_2 -e screen
            """;

    /** What no rehearsal reaches, such as the window, which cannot be opened in a build, is only loaded. */
    private static final String TO_LOAD =
            "(typein/.*|org/lwjgl/((system|system/(jni|libc|libffi)|glfw|nanovg|openal)/)?[^/]*|org/lwjgl/opengl/GL(\\d\\dC?|Capabilities|\\$.*)?)\\.class";

    private Rehearsal() {}

    /** The argument is a folder to work in. The page that is exported on the way is left there, as the demo. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        System.setProperty("java.awt.headless", "true");
        Path folder = Files.createTempDirectory(Path.of(args[0]), "rehearsal");
        Files.writeString(folder.resolve("a.bas"), "10 FOR i=1 TO 2:PRINT \"a\";i*1.5:NEXT\n20 PRNT 1:GOTO 30\n");
        Files.writeString(folder.resolve("a.txt"), "=== a\ntype PRINT 1\nready\nscreen\n---\n1\n");
        Files.write(
                folder.resolve("b.bas"),
                MachineKind.CPC.readBundled("mastermind.bas").source().bytes());
        Terminal nowhere = new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        for (String command : COMMANDS.split("\n")) {
            String[] words = command.split(" ");
            for (int i = 0; i < words.length; i++) {
                words[i] = words[i].replace('_', ' ').replace("%", folder.toString());
            }
            Main.run(nowhere, words);
        }
        Files.move(folder.resolve("typein.html"), Path.of(args[0], "typein.html"), StandardCopyOption.REPLACE_EXISTING);

        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            for (String name : jar.stream().map(JarEntry::getName).toList()) {
                if (name.matches(TO_LOAD)) {
                    Class.forName(name.replace(".class", "").replace('/', '.'), false, Main.class.getClassLoader());
                }
            }
        }
        List.of(folder.toFile().listFiles()).forEach(File::delete);
        Files.delete(folder);
    }
}
