package typein.cli.build;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Does to the jar once what Java would do in every run, and what its class-data archive cannot hold: it links our
 * lambdas and the methods of our records. That is up to a third of a short run. The jar works without it.
 */
public final class Prelink {
    private static final Pattern TO_LINK = Pattern.compile("/(typein|picocli)/.*\\.class");

    private final Map<String, ClassNode> classes = new TreeMap<>();

    private Prelink() {}

    /** The argument is the jar, which is changed in place. */
    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            List<byte[]> before = new ArrayList<>();
            for (Path file : files.filter(
                            each -> TO_LINK.matcher(each.toString()).matches())
                    .toList()) {
                before.add(Files.readAllBytes(file));
            }
            for (Map.Entry<String, byte[]> after : linked(before).entrySet()) {
                Files.write(jar.getPath(after.getKey() + ".class"), after.getValue());
            }
        }
    }

    /** These class files, and one more for each lambda, by their internal names. */
    static Map<String, byte[]> linked(List<byte[]> files) {
        Prelink all = new Prelink();
        for (byte[] file : files) {
            ClassNode type = new ClassNode();
            new ClassReader(file).accept(type, 0);
            all.classes.put(type.name, type);
        }
        List.copyOf(all.classes.values()).forEach(all::link);
        Map<String, byte[]> linked = new TreeMap<>();
        all.classes.forEach((name, type) -> linked.put(name, write(type)));
        return linked;
    }

    private void link(ClassNode type) {
        int lambdas = 0;
        for (MethodNode method : List.copyOf(type.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site && LambdaClass.canLink(site)) {
                    ClassNode host = Objects.requireNonNull(
                            classes.get(Objects.requireNonNullElse(type.nestHostClass, type.name)));
                    LambdaClass lambda = new LambdaClass(type.name + "$$Lambda" + ++lambdas, host, site);
                    classes.put(lambda.node.name, lambda.node);
                    method.instructions.set(site, lambda.maker());
                } else if (instruction instanceof InvokeDynamicInsnNode site && RecordMethod.canLink(site)) {
                    method.instructions.set(site, RecordMethod.add(type, site));
                }
            }
        }
    }

    /** A class of Java 5, as picocli's are, lacks the stack frames without which it is verified anew in each run. */
    private static byte[] write(ClassNode type) {
        boolean lacksFrames = type.version == Opcodes.V1_5;
        ClassWriter writer = new ClassWriter(lacksFrames ? ClassWriter.COMPUTE_FRAMES : ClassWriter.COMPUTE_MAXS);
        type.version = lacksFrames ? Opcodes.V1_7 : type.version;
        type.accept(writer);
        return writer.toByteArray();
    }
}
