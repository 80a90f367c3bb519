package typein.web.build;

import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.teavm.classlib.ServiceLoaderFilter;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.runner.host.DesktopHost;
import typein.runner.session.MachineKind;
import typein.web.gaps.Fills;
import typein.web.gaps.Gaps;

/** All that TeaVM must be told to compile Typein unchanged. It finds this class through {@code src/main/teavm}. */
public final class Port implements TeaVMPlugin, SubstitutionPolicy, ResourcesPolicy, ServiceLoaderFilter {
    private static final String GAPS = Gaps.class.getPackageName();
    private static final List<Method> FILLERS = Arrays.stream(Gaps.class.getDeclaredMethods())
            .filter(method -> method.isAnnotationPresent(Fills.class))
            .toList();

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(Set.of("java.util.StringJoiner", "java.util.HexFormat")::contains)
                .replacePackage("java.util", GAPS + ".util");
        sink.selectClasses(name -> name.startsWith("java.text.Normalizer")).replacePackage("java.text", GAPS + ".text");
        sink.selectClasses("typein.cpc.EightPixels"::equals).replacePackage("typein.cpc", GAPS + ".cpc");
    }

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        if (!classes.contains(FreeRoms.class.getName())) {
            return new String[0];
        }
        Stream<String> programs = Stream.of(MachineKind.values())
                .flatMap(kind -> kind.bundledPrograms().stream())
                .map(name -> "typein/tapes/" + name);
        Stream<String> roms = Stream.concat(
                        CpcRom.ALL.stream().flatMap(rom -> Stream.of(rom.fileName(), rom.stem() + ".sym")),
                        Stream.of(FreeRoms.CPC_DISC, FreeRoms.HP32S, "hp32s.sym"))
                .distinct()
                .map(name -> "typein/roms/" + name);
        return Stream.concat(programs, roms).toArray(String[]::new);
    }

    /** Whether a service may have this provider. */
    @Override
    public boolean apply(String service, String provider) {
        return !provider.equals(DesktopHost.class.getName());
    }

    @Override
    public void install(TeaVMHost host) {
        host.add((ClassHolderTransformer) (type, context) -> {
            FILLERS.stream()
                    .filter(filler ->
                            filler.getAnnotation(Fills.class).value().getName().equals(type.getName()))
                    .forEach(filler -> fill(type, filler));
            if (type.getName().equals(ZipInputStream.class.getName())) {
                ignoreCharset(type);
            }
        });
    }

    /** Gives the class a method that only calls the filler. */
    private static void fill(ClassHolder type, Method filler) {
        boolean isStatic = filler.getAnnotation(Fills.class).isStatic();
        ValueType[] signature = Stream.concat(Stream.of(filler.getParameterTypes()), Stream.of(filler.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        MethodHolder method =
                new MethodHolder(filler.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length));
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        InvokeInstruction call =
                addCalling(type, method, new MethodReference(Gaps.class.getName(), filler.getName(), signature));
        // Variable 0 is the receiver's, even where there is none.
        call.setArguments(IntStream.rangeClosed(isStatic ? 1 : 0, method.parameterCount())
                .mapToObj(method.getProgram()::variableAt)
                .toArray(Variable[]::new));
    }

    /** TeaVM's zip reader has no constructor that is told how names are encoded. */
    private static void ignoreCharset(ClassHolder type) {
        MethodHolder constructor =
                new MethodHolder(new MethodDescriptor("<init>", InputStream.class, Charset.class, void.class));
        InvokeInstruction call = addCalling(
                type, constructor, new MethodReference(ZipInputStream.class, "<init>", InputStream.class, void.class));
        call.setInstance(constructor.getProgram().variableAt(0));
        call.setArguments(constructor.getProgram().variableAt(1));
    }

    /** Adds the method, with one call as its body. That call still wants its arguments. */
    private static InvokeInstruction addCalling(ClassHolder type, MethodHolder method, MethodReference callee) {
        Program program = new Program();
        for (int i = 0; i <= method.parameterCount(); i++) {
            program.createVariable();
        }
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(callee);
        ExitInstruction exit = new ExitInstruction();
        if (!method.getResultType().equals(ValueType.VOID)) {
            call.setReceiver(program.createVariable());
            exit.setValueToReturn(call.getReceiver());
        }
        BasicBlock block = program.createBasicBlock();
        block.add(call);
        block.add(exit);
        method.setLevel(AccessLevel.PUBLIC);
        method.setProgram(program);
        Optional.ofNullable(type.getMethod(method.getDescriptor())).ifPresent(type::removeMethod);
        type.addMethod(method);
        return call;
    }
}
