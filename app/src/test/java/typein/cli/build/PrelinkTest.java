package typein.cli.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

class PrelinkTest {
    @Test
    void linkedCodeDoesWhatJavaWouldHaveDone() throws IOException, ReflectiveOperationException {
        Map<String, byte[]> linked = linkedSample();
        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) {
                byte[] file = linked.get(name.replace('.', '/'));
                return defineClass(name, file, 0, file.length);
            }
        };
        Supplier<?> sample = (Supplier<?>)
                loader.loadClass(Sample.class.getName()).getConstructor().newInstance();

        assertThat(sample.get()).isEqualTo(new Sample().get());
    }

    @Test
    void onlyTextIsLeftToBeLinked() throws IOException {
        List<String> sites = new ArrayList<>();
        for (byte[] file : linkedSample().values()) {
            ClassNode type = new ClassNode();
            new ClassReader(file).accept(type, 0);
            type.methods.forEach(method -> method.instructions.forEach(instruction -> {
                if (instruction instanceof InvokeDynamicInsnNode site) {
                    sites.add(site.name);
                }
            }));
        }
        assertThat(sites).contains("toString").isSubsetOf("toString", "makeConcatWithConstants");
    }

    private static Map<String, byte[]> linkedSample() throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (Class<?> type : Sample.class.getNestMembers()) {
            try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
                files.add(in.readAllBytes());
            }
        }
        return Prelink.linked(files);
    }
}
