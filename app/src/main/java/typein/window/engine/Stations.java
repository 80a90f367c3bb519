package typein.window.engine;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import typein.cpc.basic.BasicMerge;
import typein.machine.InputException;
import typein.runner.cpc.CpcSession;
import typein.runner.hp.CalculatorSession;
import typein.runner.play.FrontEnd;
import typein.runner.play.Player.Hold;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.editor.CalculatorMerge;
import typein.window.editor.Document;
import typein.window.editor.Merge;

/** The machines that the window has shown, each as it was left. One of them is showing. */
final class Stations {
    private final Sessions sessions;
    private final Surroundings around;
    private final FrontEnd front;
    private final Runnable quit;
    private final Map<MachineKind, Station> all = new EnumMap<>(MachineKind.class);
    private @Nullable Station showing;

    /** @param quit is what a script's step of that name does */
    Stations(Sessions sessions, Surroundings around, FrontEnd front, Runnable quit) {
        this.sessions = sessions;
        this.around = around;
        this.front = front;
        this.quit = quit;
    }

    Station showing() {
        return Objects.requireNonNull(showing);
    }

    Optional<Station> of(MachineKind kind) {
        return Optional.ofNullable(all.get(kind));
    }

    /** What closing now would lose. */
    List<Station.Loss> losses() {
        return all.values().stream()
                .flatMap(station -> station.losses().stream())
                .toList();
    }

    /** One that has not been shown before is made as the command line asks, and is empty. */
    Station show(MachineKind kind) {
        if (showing != null) {
            showing.player().input().clear();
            showing.player().set(Hold.HIDDEN, false);
            showing.keepProgram();
        }
        Station next = all.get(kind);
        if (next == null) {
            Merge merge = kind == MachineKind.CPC ? BasicMerge::apply : new CalculatorMerge();
            next = create(kind, sessions.fitting(kind), new Document(merge, around.onChange()));
        }
        return enter(next);
    }

    /** Swaps a machine for another model, or for its like if that model cannot be had. */
    void refit(MachineKind kind, Fitting fitting) {
        Station old = show(kind);
        old.requireFitFor(fitting);
        // Two calculators cannot share a memory file, so the old one goes first.
        old.close();
        old.document().detach();
        Station next;
        try {
            next = create(kind, fitting, old.document());
        } catch (InputException e) {
            old.session().note(e.getMessage());
            next = create(kind, old.fitting, old.document());
        }
        enter(next).inherit(old);
    }

    /** One station's failure to write must not keep the other from trying. */
    void close() {
        around.sound().close();
        try {
            of(MachineKind.CPC).ifPresent(Station::close);
        } finally {
            of(MachineKind.HP32S).ifPresent(Station::close);
        }
    }

    private Station enter(Station next) {
        next.player().setSpeed(showing == null ? 1 : showing.player().speed());
        next.player().goOn();
        next.session().resume();
        around.sound().stop();
        showing = next;
        return next;
    }

    private Station create(MachineKind kind, Fitting fitting, Document document) {
        MachineSession session = sessions.create(kind, fitting);
        session.steps().action("quit", "close the window", args -> quit.run());
        Station station = session instanceof CpcSession cpc
                ? new CpcStation(cpc, around, document, front)
                : new CalculatorStation((CalculatorSession) session, around, document, front);
        station.fitting = fitting;
        all.put(kind, station);
        return station;
    }
}
