package typein.runner.basic;

import java.util.ArrayList;
import java.util.List;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

/** A CPC at its prompt, whose programs answer through the printer. */
final class Basic {
    final CpcSession session;

    Basic() {
        this(Model.CPC6128);
    }

    Basic(Model model) {
        session = new CpcSession(CpcOptions.of(model));
    }

    /** Types a program, runs it to its end and gives the lines that it printed. */
    List<String> run(List<String> program) {
        program.forEach(session::type);
        return command("RUN");
    }

    List<String> command(String line) {
        session.type(line);
        session.step("ready");
        return session.step("printer").lines().toList();
    }

    /** Gives the statements the line numbers 1, 2, 3 and so on. */
    static List<String> numbered(List<String> statements) {
        List<String> lines = new ArrayList<>();
        for (String statement : statements) {
            lines.add(lines.size() + 1 + " " + statement);
        }
        return lines;
    }
}
