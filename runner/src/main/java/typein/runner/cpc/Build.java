package typein.runner.cpc;

import typein.cpc.Model;
import typein.runner.cpc.media.Idiom;

/**
 * One machine, with nothing left open.
 *
 * @param idiom which of our system ROMs it has, unless the user has brought one
 * @param drive whether it has a disc drive: its own, or on a 464 a DDI-1
 */
record Build(Model model, Idiom idiom, boolean drive) {
    Build {
        drive |= model.hasDisc();
    }

    Build withDriveIf(boolean needed) {
        return new Build(model, idiom, drive || needed);
    }
}
