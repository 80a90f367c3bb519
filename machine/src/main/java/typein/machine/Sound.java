package typein.machine;

/** The samples that a machine has mixed while rendering: 16-bit stereo, left first. */
@FunctionalInterface
public interface Sound {
    int SAMPLES_PER_SECOND = 48_000;

    Sound SILENCE = into -> 0;

    /** Takes the oldest samples that fit, and returns how many shorts were written. Untaken ones are dropped in time. */
    int read(short[] into);
}
