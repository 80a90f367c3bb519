package typein.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import typein.machine.InputException;

/**
 * A command, which declares its {@link Argument}s as fields, in the order of its help. They are told to picocli by
 * calls: reading its annotations would take a sixth of a short run.
 */
abstract class Subcommand {

    final Terminal terminal;
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);

    /** @param examples what the help ends with */
    Subcommand(Terminal terminal, String description, String examples) {
        this.terminal = terminal;
        spec.usageMessage().description(description.split("\n")).sortOptions(false);
        if (!examples.isEmpty()) {
            spec.usageMessage().footer("", examples.stripTrailing());
        }
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    /** Returns the {@link ExitCode}. */
    abstract int run();

    void showHelp() {
        spec.commandLine().usage(terminal.out());
    }

    /** Gives the arguments their values. Returns the command that is meant: this one, or one of its own. */
    final Subcommand parse(String name, List<String> words) {
        // An argument that starts with an at sign is a name like any other.
        CommandLine line = new CommandLine(spec.name(name)).setExpandAtFiles(false);
        ParseResult parsed = line.parseArgs(words.toArray(new String[0]));
        while (parsed.hasSubcommand() && !parsed.isUsageHelpRequested()) {
            parsed = parsed.subcommand();
        }
        return (Subcommand) parsed.commandSpec().userObject();
    }

    final int execute() {
        if (spec.commandLine().isUsageHelpRequested()) {
            showHelp();
            return ExitCode.OK;
        }
        return run();
    }

    final void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }

    final Argument<Boolean> flag(String name, String description) {
        return add(OptionSpec.builder(name)
                .initialValue(false)
                .description(description)
                .build());
    }

    final <T> Argument<T> option(String name, ValueForm<T> form, String description) {
        return add(option(name, form).type(form.type()).description(description).build());
    }

    /** An option that may be given many times. */
    final <T> Argument<List<T>> options(String name, ValueForm<T> form, String description) {
        return add(option(name, form)
                .type(List.class)
                .initialValue(new ArrayList<>())
                .description(description)
                .build());
    }

    final <T> Argument<T> parameter(ValueForm<T> form, String description) {
        return add(parameter(form, description, "1").required(true).build());
    }

    final <T> Argument<T> optionalParameter(ValueForm<T> form, String description) {
        return add(parameter(form, description, "0..1").build());
    }

    /** All the parameters that are left: one at least. */
    final <T> Argument<List<T>> parameters(ValueForm<T> form, String description) {
        return add(parameter(form, description, "1..*")
                .index(spec.positionalParameters().size() + "..*")
                .type(List.class)
                .required(true)
                .build());
    }

    private static OptionSpec.Builder option(String name, ValueForm<?> form) {
        return OptionSpec.builder(name)
                .paramLabel(form.label())
                .auxiliaryTypes(form.type())
                .converters(converter(form))
                .completionCandidates(form.choices().isEmpty() ? null : form.choices());
    }

    private PositionalParamSpec.Builder parameter(ValueForm<?> form, String description, String arity) {
        return PositionalParamSpec.builder()
                .index(Integer.toString(spec.positionalParameters().size()))
                .arity(arity)
                .paramLabel(form.label())
                .type(form.type())
                .auxiliaryTypes(form.type())
                .converters(converter(form))
                .description(description);
    }

    private static ITypeConverter<?> converter(ValueForm<?> form) {
        return word -> {
            try {
                return form.reader().apply(word);
            } catch (InputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    private <T> Argument<T> add(ArgSpec argument) {
        spec.add(argument);
        return new Argument<>(argument);
    }
}
