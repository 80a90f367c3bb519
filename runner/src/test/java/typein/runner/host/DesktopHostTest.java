package typein.runner.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesktopHostTest {
    @Test
    void aRenameThatAVirusScannerHoldsUpIsTriedAgain() throws IOException {
        AtomicInteger tries = new AtomicInteger();
        DesktopHost.patiently(() -> {
            if (tries.incrementAndGet() <= 3) {
                throw new AccessDeniedException("file");
            }
        });
        assertThat(tries).hasValue(4);
    }

    @Test
    void anyOtherFailureIsNot() {
        AtomicInteger tries = new AtomicInteger();
        assertThatThrownBy(() -> DesktopHost.patiently(() -> {
                    throw new IOException("try " + tries.incrementAndGet());
                }))
                .hasMessage("try 1");
    }

    @Test
    void aLockHasOneHolderAndLeavesNoFile(@TempDir Path folder) throws IOException {
        DesktopHost host = new DesktopHost();
        Path file = folder.resolve("lock");
        Closeable held = host.lock(file);
        assertThat(host.tryLock(file)).isEmpty();
        held.close();
        host.tryLock(file).orElseThrow().close();
        assertThat(folder).isEmptyDirectory();
    }
}
