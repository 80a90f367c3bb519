package typein.window.sound;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTSystemEventProc;
import org.lwjgl.openal.SOFTSystemEvents;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;
import typein.machine.Sound;

/**
 * Streams a machine's samples to an OpenAL device. The machine follows the host's clock and the device its own, so the
 * queue between them would slowly run dry or grow. We bend the pitch, far too little to hear, to keep it level.
 */
public final class Speaker implements AutoCloseable {
    private static final double TARGET_SECONDS = 0.036;
    /** After a stall the machine catches up in a burst, which is dropped rather than played late. */
    private static final double LONGEST_SECONDS = 0.065;
    /** A queue that is 6 ms off makes up for a drift of 0.3%. */
    private static final double BEND_PER_SECOND = 0.5;

    private static final double MAX_BEND = 0.01;
    /** The device takes samples in lumps; this averages over about half a second of them. */
    private static final double SMOOTHING = 0.01;

    private static final int MIXES_PER_SECOND = 100;
    private static final int MAX_SHORTS = 1 << 15;

    /** OpenAL sets it on a thread of its own, and has one callback for the whole process. */
    private static final AtomicBoolean DEFAULT_CHANGED = new AtomicBoolean();

    private static final SOFTSystemEventProc ON_DEFAULT_CHANGED =
            SOFTSystemEventProc.create((event, type, device, length, message, user) -> DEFAULT_CHANGED.set(true));

    private record Queued(int buffer, int frames) {}

    private final long device;
    private final long context;
    private final int source;
    private final ShortBuffer staging = BufferUtils.createShortBuffer(MAX_SHORTS);
    private final Deque<Queued> queued = new ArrayDeque<>();
    private final Deque<Integer> spare = new ArrayDeque<>();
    private int queuedFrames;
    private boolean playing;
    private double speed = 1;
    private double averageSeconds;

    Speaker(long device, long context) {
        this.device = device;
        this.context = context;
        ALC10.alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        source = AL10.alGenSources();
        if (AL.getCapabilities().AL_SOFT_direct_channels) {
            // Else on headphones OpenAL filters the two channels and mixes them, to place them in space.
            AL10.alSourcei(source, SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT, AL10.AL_TRUE);
        }
        watchDefault();
    }

    /** The default device, if there is one. */
    public static Optional<Speaker> open() {
        try {
            hushAlsa();
            long device = ALC10.alcOpenDevice((ByteBuffer) null);
            if (device == 0) {
                return Optional.empty();
            }
            long context = ALC10.alcCreateContext(device, new int[] {ALC10.ALC_REFRESH, MIXES_PER_SECOND, 0});
            if (context == 0) {
                ALC10.alcCloseDevice(device);
                return Optional.empty();
            }
            return Optional.of(new Speaker(device, context));
        } catch (LinkageError | IllegalStateException e) {
            return Optional.empty();
        }
    }

    /** With no sound card ALSA prints eight lines of its own, unless it is given a handler that does nothing. */
    private static void hushAlsa() {
        long alsa = Platform.get() == Platform.LINUX
                ? DynamicLinkLoader.dlopen("libasound.so.2", DynamicLinkLoader.RTLD_LAZY)
                : 0;
        long setHandler = alsa == 0 ? 0 : DynamicLinkLoader.dlsym(alsa, "snd_lib_error_set_handler");
        if (setHandler != 0) {
            // This function ignores its arguments and only returns a constant.
            JNI.invokePI(DynamicLinkLoader.dlsym(alsa, "snd_asoundlib_version"), setHandler);
        }
    }

    /**
     * Queues stereo samples.
     *
     * @param speed how many times faster than real time they come
     * @param gain from 0 to 1
     */
    public void play(short[] samples, int count, double speed, float gain) {
        if (playing && (speed != this.speed || !isSourcePlaying())) {
            stop();
        }
        this.speed = speed;
        reclaim();
        double waiting = delaySeconds();
        if (count > 0 && waiting < LONGEST_SECONDS) {
            int buffer = spare.isEmpty() ? AL10.alGenBuffers() : spare.remove();
            staging.clear().put(samples, 0, count).flip();
            AL10.alBufferData(buffer, AL10.AL_FORMAT_STEREO16, staging, Sound.SAMPLES_PER_SECOND);
            AL10.alSourceQueueBuffers(source, buffer);
            queued.add(new Queued(buffer, count / 2));
            queuedFrames += count / 2;
        }
        averageSeconds = playing ? averageSeconds + SMOOTHING * (waiting - averageSeconds) : TARGET_SECONDS;
        double bend = Math.max(-MAX_BEND, Math.min(MAX_BEND, (averageSeconds - TARGET_SECONDS) * BEND_PER_SECOND));
        AL10.alSourcef(source, AL10.AL_PITCH, (float) (speed * (1 + bend)));
        AL10.alSourcef(source, AL10.AL_GAIN, gain);
        if (!playing && waiting >= TARGET_SECONDS) {
            AL10.alSourcePlay(source);
            playing = true;
        }
    }

    /** Falls silent at once, and forgets what is queued. */
    public void stop() {
        if (!queued.isEmpty()) {
            AL10.alSourceStop(source);
            AL10.alSourcei(source, AL10.AL_BUFFER, 0);
            AL10.alSourceRewind(source);
            queued.forEach(entry -> spare.add(entry.buffer()));
            queued.clear();
        }
        queuedFrames = 0;
        playing = false;
    }

    /** Whether the device has been unplugged, or another has become the default. */
    boolean isOutdated() {
        return DEFAULT_CHANGED.getAndSet(false)
                || ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) == ALC10.ALC_FALSE;
    }

    /** How long a sample queued now would wait for the device. */
    double delaySeconds() {
        int played = playing ? AL10.alGetSourcei(source, AL11.AL_SAMPLE_OFFSET) : 0;
        return (queuedFrames - played) / (Sound.SAMPLES_PER_SECOND * speed);
    }

    @Override
    public void close() {
        stop();
        AL10.alDeleteSources(source);
        spare.forEach(AL10::alDeleteBuffers);
        ALC10.alcMakeContextCurrent(0);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }

    private void watchDefault() {
        if (ALC10.alcIsExtensionPresent(device, "ALC_SOFT_system_events")) {
            SOFTSystemEvents.alcEventCallbackSOFT(ON_DEFAULT_CHANGED, 0);
            SOFTSystemEvents.alcEventControlSOFT(
                    new int[] {SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
        }
    }

    private boolean isSourcePlaying() {
        return AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_PLAYING;
    }

    private void reclaim() {
        for (int done = playing ? AL10.alGetSourcei(source, AL10.AL_BUFFERS_PROCESSED) : 0; done > 0; done--) {
            spare.add(AL10.alSourceUnqueueBuffers(source));
            queuedFrames -= queued.remove().frames();
        }
    }
}
