package typein.runner.play;

/** Which way time goes. */
public enum Motion {
    RUNNING,
    PAUSED,
    REWINDING,
    /** By the debugger. */
    STOPPED
}
