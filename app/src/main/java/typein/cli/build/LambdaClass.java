package typein.cli.build;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@link java.lang.invoke.LambdaMetafactory#metafactory} would make for a call site. */
final class LambdaClass {
    private static final String MADE = "made";

    final ClassNode node = new ClassNode();
    private final InvokeDynamicInsnNode site;
    private final Type self;
    private final Type face;
    private final Type[] captured;

    /** It joins the host's nest, since a lambda's body is private. */
    LambdaClass(String name, ClassNode host, InvokeDynamicInsnNode site) {
        this.site = site;
        self = Type.getObjectType(name);
        face = Type.getReturnType(site.desc);
        captured = Type.getArgumentTypes(site.desc);
        node.visit(
                host.version, Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, name, null, "java/lang/Object", new String[] {
                    face.getInternalName()
                });
        node.visitNestHost(host.name);
        host.visitNestMember(name);
        addMaking();
        addCall((Type) site.bsmArgs[0], (Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]);
    }

    static boolean canLink(InvokeDynamicInsnNode site) {
        return site.bsm.getName().equals("metafactory")
                && ((Handle) site.bsmArgs[1]).getTag() != Opcodes.H_INVOKESPECIAL;
    }

    /** What takes the call site's place. A lambda that captures nothing is made only once. */
    AbstractInsnNode maker() {
        return captured.length == 0
                ? new FieldInsnNode(Opcodes.GETSTATIC, node.name, MADE, face.getDescriptor())
                : new MethodInsnNode(Opcodes.INVOKESTATIC, node.name, MADE, site.desc);
    }

    private void addMaking() {
        Method constructor = new Method("<init>", Type.VOID_TYPE, captured);
        GeneratorAdapter code = new GeneratorAdapter(0, constructor, null, null, node);
        code.loadThis();
        code.invokeConstructor(Type.getType(Object.class), new Method("<init>", "()V"));
        for (int i = 0; i < captured.length; i++) {
            node.visitField(Opcodes.ACC_FINAL, "captured" + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, "captured" + i, captured[i]);
        }
        code.returnValue();

        Method maker = captured.length == 0 ? new Method("<clinit>", "()V") : new Method(MADE, site.desc);
        code = new GeneratorAdapter(Opcodes.ACC_STATIC, maker, null, null, node);
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        if (captured.length == 0) {
            node.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, MADE, face.getDescriptor(), null, null);
            code.putStatic(self, MADE, face);
        }
        code.returnValue();
    }

    /** The interface's method has the {@code erased} types, and at this site stands for the {@code exact} ones. */
    private void addCall(Type erased, Handle body, Type exact) {
        GeneratorAdapter code = new GeneratorAdapter(
                Opcodes.ACC_PUBLIC, new Method(site.name, erased.getDescriptor()), null, null, node);
        Type owner = Type.getObjectType(body.getOwner());
        List<Type> taken = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        Type result = Type.getReturnType(body.getDesc());
        int opcode = Opcodes.INVOKESTATIC;
        if (body.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            opcode = Opcodes.INVOKESPECIAL;
            result = owner;
            code.newInstance(owner);
            code.dup();
        } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
            opcode = body.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
            taken.add(0, owner);
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, "captured" + i, captured[i]);
        }
        for (int i = 0; i < exact.getArgumentCount(); i++) {
            code.loadArg(i);
            convert(code, erased.getArgumentTypes()[i], exact.getArgumentTypes()[i]);
            convert(code, exact.getArgumentTypes()[i], taken.get(captured.length + i));
        }
        code.visitMethodInsn(opcode, body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (erased.getReturnType().getSort() != Type.VOID) {
            convert(code, result, erased.getReturnType());
        }
        code.returnValue();
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to) && from.equals(Type.getType(Character.class))) {
            code.unbox(Type.CHAR_TYPE); // It is no Number, as the others that widen are.
            code.cast(Type.CHAR_TYPE, to);
        } else if (isPrimitive(to)) {
            code.unbox(to);
        } else if (!from.equals(to)) {
            code.checkCast(to);
        }
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }
}
