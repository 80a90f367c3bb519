package typein.cli.build;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A record's {@code equals} or {@code hashCode}, with the results that {@link java.lang.runtime.ObjectMethods} gives. */
record RecordMethod(Type owner, List<Handle> fields, GeneratorAdapter code) {
    private static final Type OBJECTS = Type.getType(Objects.class);

    static boolean canLink(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && !site.name.equals("toString");
    }

    /** Gives the record a static method that does what the call site did, and returns the call of it. */
    static MethodInsnNode add(ClassNode type, InvokeDynamicInsnNode site) {
        Method method = new Method(site.name + "$linked", site.desc);
        RecordMethod body = new RecordMethod(
                Type.getObjectType(type.name),
                Stream.of(site.bsmArgs).skip(2).map(Handle.class::cast).toList(),
                new GeneratorAdapter(
                        Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, method, null, null, type));
        if (site.name.equals("equals")) {
            body.compare();
        } else {
            body.hash();
        }
        return new MethodInsnNode(Opcodes.INVOKESTATIC, type.name, method.getName(), site.desc);
    }

    private void compare() {
        Label differs = new Label();
        code.loadArg(1);
        code.instanceOf(owner);
        code.ifZCmp(GeneratorAdapter.EQ, differs);
        for (Handle field : fields) {
            load(0, field);
            load(1, field);
            code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
            code.ifZCmp(GeneratorAdapter.EQ, differs);
        }
        code.push(true);
        code.returnValue();
        code.mark(differs);
        code.visitFrame(Opcodes.F_NEW, 2, new Object[] {owner.getInternalName(), "java/lang/Object"}, 0, new Object[0]);
        code.push(false);
        code.returnValue();
    }

    private void hash() {
        code.push(0);
        for (Handle field : fields) {
            code.push(31);
            code.visitInsn(Opcodes.IMUL);
            load(0, field);
            code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
            code.visitInsn(Opcodes.IADD);
        }
        code.returnValue();
    }

    /** Boxed, since a box compares and hashes as a record's component must. */
    private void load(int argument, Handle field) {
        code.loadArg(argument);
        code.checkCast(owner);
        code.getField(owner, field.getName(), Type.getType(field.getDesc()));
        code.valueOf(Type.getType(field.getDesc()));
    }
}
