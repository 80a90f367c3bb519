package typein.window;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.engine.Emulation;
import typein.window.engine.Fitting;
import typein.window.engine.Sessions;
import typein.window.engine.Station;
import typein.window.sound.SoundOutput;
import typein.window.store.DatedFiles;
import typein.window.store.Settings;

/** Starts a machine as the window does, but with no window, so that the build can archive the classes that it needs. */
public final class DryRun {
    private static final class Plain implements Sessions {
        @Override
        public MachineKind kind() {
            return MachineKind.CPC;
        }

        @Override
        public MachineSession create(MachineKind kind, Fitting fitting) {
            return new CpcSession(CpcOptions.of(Model.CPC6128));
        }

        @Override
        public void start(MachineSession session, Runnable meanwhile) {}
    }

    private DryRun() {}

    /** Returns once the machine has its program. It writes nowhere but in {@code folder}. */
    public static void play(Path folder) {
        Settings settings = Settings.load(folder.resolve("settings"), line -> {});
        DatedFiles captures = new DatedFiles(folder, Clock.system(ZoneId.systemDefault()));

        Emulation emulation = new Emulation(
                new Plain(),
                new Station.Surroundings(settings, folder, folder, captures, notice -> {}),
                new SoundOutput(Optional::empty, () -> {}),
                () -> {});
        CompletableFuture<Boolean> loaded = new CompletableFuture<>();
        emulation.job(MachineKind.CPC, station -> {
            try {
                station.openDefault();
            } finally {
                loaded.complete(true);
            }
        });
        emulation.start();
        loaded.orTimeout(1, TimeUnit.MINUTES).join();
        emulation.stop();
    }
}
