package typein.runner.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.Model;
import typein.machine.InputException;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.host.Png;
import typein.runner.session.MachineSession;

/** Records a real CPC, and reads the files back with the JDK's own decoders. */
class RecorderTest {
    private final MachineSession session = new CpcSession(CpcOptions.of(Model.CPC6128));

    @TempDir
    Path folder;

    @BeforeEach
    void boot() {
        steps("ready", "wait 0.1");
    }

    @Test
    void aGifLastsAsLongAsTheStepsAndEndsOnTheLastPicture() throws IOException {
        Path file = folder.resolve("a b.GIF");
        try (Recorder recorder = Recorder.attach(session)) {
            steps("record " + file, "wait 1", "press A B C", "wait 0.64");
            assertThat(recorder.isRecording(Recorder.Format.GIF)).isTrue();
        }
        BufferedImage expected = Png.image(session.machine().picture());
        BufferedImage played = new BufferedImage(expected.getWidth(), expected.getHeight(), BufferedImage.TYPE_INT_RGB);
        List<Integer> widths = new ArrayList<>();
        int hundredths = 0;
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                BufferedImage frame = reader.read(i);
                int left = number(root, "ImageDescriptor", "imageLeftPosition");
                int top = number(root, "ImageDescriptor", "imageTopPosition");
                played.setRGB(left, top, frame.getWidth(), frame.getHeight(), rgb(frame), 0, frame.getWidth());
                hundredths += number(root, "GraphicControlExtension", "delayTime");
                widths.add(frame.getWidth());
                assertThat(root.getElementsByTagName("ApplicationExtension").getLength())
                        .as("the loop, in the first frame only")
                        .isEqualTo(i == 0 ? 1 : 0);
            }
        }
        assertThat(rgb(played)).isEqualTo(rgb(expected));
        assertThat(hundredths).isBetween(199, 201);
        assertThat(widths.subList(1, widths.size()))
                .hasSizeGreaterThanOrEqualTo(3)
                .allMatch(width -> width <= 32);
    }

    @Test
    void aFileThatIsBeingRecordedIsNotReplaced() throws IOException {
        Path file = folder.resolve("a.wav");
        try (MachineSession other = new CpcSession(CpcOptions.of(Model.CPC6128));
                Recorder second = Recorder.attach(other)) {
            try (Recorder first = Recorder.attach(session)) {
                first.start(file);
                steps("wait 0.5");
                assertThatThrownBy(() -> second.start(file)).hasMessageContaining("still recording");
                steps("wait 0.5");
            }
            assertThat(folder.toFile().list()).containsExactly("a.wav");
            second.start(file);
        }
        assertThat(Files.size(folder.resolve("a.wav.bak"))).isBetween(190_000L, 194_000L);
    }

    @Test
    void aWavHoldsTheNoteAtItsPitch() throws Exception {
        Path file = folder.resolve("note.wav");
        Recorder.attach(session);
        steps("type SOUND 1,125,300,15", "wait 0.5", "record " + file, "wait 1", "endrecord");
        try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
            assertThat(in.getFormat().toString()).startsWith("PCM_SIGNED 48000.0 Hz, 16 bit, stereo");
            assertThat(in.getFrameLength()).isBetween(47_990L, 48_010L);
            ByteBuffer frames = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
            int rises = 0;
            for (int at = 4; at < frames.limit(); at += 4) {
                rises += frames.getShort(at - 4) < 1_000 && frames.getShort(at) >= 1_000 ? 1 : 0;
            }
            assertThat(rises).as("62,500 Hz / 125").isBetween(499, 501);
        }
    }

    @Test
    void aRecordingEndsAtItsLimitAndIsKept() throws IOException {
        Path file = folder.resolve("long.wav");
        List<String> notes = new ArrayList<>();
        session.addNoteListener(notes::add);
        new Recorder(session, 1 << 20);
        steps("record " + file, "wait 7");
        assertThat(notes).containsExactly(file + ": the recording ended at its limit of 1 MB; start another for more");
        assertThat(Files.size(file)).isBetween(1L << 20, (1L << 20) + 50_000);
    }

    @Test
    void whatAKillWouldLeavePlaysAndWhatWasThereIsKept() throws Exception {
        Path wav = folder.resolve("a.wav");
        Path gif = folder.resolve("a.gif");
        Recorder.attach(session);
        steps("record " + gif, "wait 0.1", "endrecord");
        byte[] earlier = Files.readAllBytes(gif);
        steps("record " + wav, "record " + gif, "type FOR i=1 TO 999:PRINT i:NEXT", "wait 3");
        try (AudioInputStream in = AudioSystem.getAudioInputStream(wav.toFile())) {
            assertThat(in.getFrameLength()).isGreaterThan(3 * 48_000 - 12_000);
            assertThat(in.readAllBytes()).hasSize((int) in.getFrameLength() * 4);
        }
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isGreaterThan(20);
        }
        assertThat(Files.readAllBytes(gif)).endsWith(0x3B);
        steps("endrecord");
        assertThat(earlier).isEqualTo(Files.readAllBytes(folder.resolve("a.gif.bak")));
    }

    @Test
    void mistakesAreNamedBeforeAnythingIsRecorded() {
        Recorder.attach(session);
        assertThatThrownBy(() -> steps("record " + folder.resolve("film.mp4")))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("end the name in .gif or .wav");
        assertThatThrownBy(() -> steps("record " + folder.resolve("nowhere/film.gif")))
                .hasMessageContaining("its folder does not exist");
        assertThatThrownBy(() -> steps("endrecord")).hasMessageStartingWith("nothing is being recorded");
    }

    private void steps(String... lines) {
        List.of(lines).forEach(session::step);
    }

    private static int[] rgb(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static int number(IIOMetadataNode root, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) root.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }
}
