package typein.web.build;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.tukaani.xz.FinishableWrapperOutputStream;
import org.tukaani.xz.LZMA2Options;
import typein.machine.Resources;
import typein.web.Engine;
import typein.web.Unpacker;

/** Writes the script that every page carries: TeaVM's loader, and the engine and CodeMirror, packed. */
public final class BuildEngine {
    private static final String WASM = "engine.wasm";

    private BuildEngine() {}

    /** The arguments are the file to write, a folder to work in, and the folder of the services that only TeaVM sees. */
    public static void main(String[] args) throws IOException, TeaVMToolException {
        Path out = Path.of(args[0]);
        Path work = Files.createDirectories(Path.of(args[1]));
        List<File> classPath = Stream.of((System.getProperty("java.class.path") + File.pathSeparator + args[2])
                        .split(File.pathSeparator))
                .map(File::new)
                .filter(File::exists)
                .toList();
        ClassLoader loader =
                new URLClassLoader(new URL[] {Path.of(args[2]).toUri().toURL()});
        Path stamp = work.resolve("inputs.txt");
        String inputs = inputs(classPath, out);
        if (Files.exists(out) && Files.exists(stamp) && Files.readString(stamp).equals(inputs)) {
            return;
        }
        byte[] unpacker = compile(Unpacker.class, classPath, loader, work);
        List<byte[]> parts = List.of(
                compile(Engine.class, classPath, loader, work),
                codeMirror("lib/codemirror.js"),
                codeMirror("lib/codemirror.css"));
        Base64.Encoder base64 = Base64.getEncoder();
        Files.createDirectories(out.resolveSibling(""));
        Files.writeString(
                out,
                new String(resource("org/teavm/backend/wasm/wasm-gc-runtime.min.js"), StandardCharsets.UTF_8)
                        + "\n;const PACKED = {lengths: "
                        + parts.stream().map(part -> part.length).toList()
                        + ",\nunpacker: '" + base64.encodeToString(gzip(unpacker))
                        + "',\nparts: '" + base64.encodeToString(lzma(parts)) + "'};\n");
        Files.writeString(stamp, inputs);
    }

    /** Changes whenever the engine might. A jar that was only made again is the same, and so are the page's scripts. */
    private static String inputs(List<File> classPath, Path out) throws IOException {
        StringBuilder inputs = new StringBuilder();
        for (File entry : classPath) {
            if (entry.isFile()) {
                try (ZipFile jar = new ZipFile(entry)) {
                    inputs.append(entry + " "
                            + jar.stream().mapToLong(ZipEntry::getCrc).sum() + "\n");
                }
                continue;
            }
            try (Stream<Path> files = Files.walk(entry.toPath(), FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    if (!file.startsWith(out.resolveSibling(""))) {
                        inputs.append(file + " " + Arrays.hashCode(Files.readAllBytes(file)) + "\n");
                    }
                }
            }
        }
        return inputs.toString();
    }

    private static byte[] compile(Class<?> main, List<File> classPath, ClassLoader loader, Path work)
            throws IOException, TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(main.getName());
        tool.setClassLoader(loader);
        tool.setClassPath(classPath);
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setTargetDirectory(work.toFile());
        tool.setTargetFileName(WASM);
        // FULL is half as large again, and no faster.
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        // Otherwise a bad index is a trap, which the readers of states and images could not catch.
        tool.setStrict(main == Engine.class);
        tool.setObfuscated(!Boolean.getBoolean("typein.names"));
        tool.setAssertionsRemoved(true);
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException("the page's engine uses what TeaVM lacks; avoid it, or add it to Gaps");
        }
        return Files.readAllBytes(work.resolve(WASM));
    }

    private static byte[] codeMirror(String name) throws IOException {
        Properties pom = new Properties();
        pom.load(new ByteArrayInputStream(resource("META-INF/maven/org.webjars.npm/codemirror/pom.properties")));
        return resource("META-INF/resources/webjars/codemirror/" + pom.getProperty("version") + "/" + name);
    }

    private static byte[] resource(String name) {
        return Resources.bytes(BuildEngine.class, "/" + name);
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static byte[] lzma(List<byte[]> parts) throws IOException {
        LZMA2Options options = new LZMA2Options();
        options.setDictSize(Unpacker.DICTIONARY_BYTES);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = options.getOutputStream(new FinishableWrapperOutputStream(packed))) {
            for (byte[] part : parts) {
                out.write(part);
            }
        }
        return packed.toByteArray();
    }
}
