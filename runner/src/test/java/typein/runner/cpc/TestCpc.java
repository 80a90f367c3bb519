package typein.runner.cpc;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import typein.cpc.Model;

/** A CPC for tests, which keeps its notes. */
public final class TestCpc {
    public final CpcSession session;
    public final List<String> notes = new ArrayList<>();

    public TestCpc() {
        this(CpcOptions.of(Model.CPC6128));
    }

    public TestCpc(CpcOptions options) {
        session = new CpcSession(options);
        session.addNoteListener(notes::add);
    }

    /** What the steps print. */
    public String run(String... steps) {
        StringBuilder printed = new StringBuilder();
        for (String step : steps) {
            printed.append(session.step(step));
        }
        return printed.toString();
    }

    /** Saves a listing in the folder, and opens it. */
    public TestCpc open(Path folder, String listing) {
        try {
            session.open(Files.writeString(folder.resolve("test.bas"), listing));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }
}
