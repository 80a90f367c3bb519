package typein.window.engine;

import typein.runner.play.FrontEnd;
import typein.runner.play.Motion;

/** It never waits, and nobody is there. */
final class NoFrontEnd implements FrontEnd {
    @Override
    public long nanos() {
        return 0;
    }

    @Override
    public boolean serve(long nanos) {
        return false;
    }

    @Override
    public void show(Motion motion) {}
}
