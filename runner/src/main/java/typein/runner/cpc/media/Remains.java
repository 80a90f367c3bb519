package typein.runner.cpc.media;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import typein.cpc.basic.Program;
import typein.cpc.media.CpcFile;
import typein.cpc.media.TapeFiles.Found;
import typein.cpc.media.TapeFiles.Hole;

/** What is whole of a damaged file on a tape. */
final class Remains {

    /** More than 255 characters can be tokenised to. */
    private static final int LONGEST_LINE = 1024;

    private Remains() {}

    /** Of a program or a text, the whole lines. Anything else keeps its shape, with zeros for what is lost. */
    static CpcFile of(Found found) {
        CpcFile file = found.file();
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        List<Program.Line> lines = new ArrayList<>();
        List<Hole> holes = found.holes();
        for (int i = 0; i <= holes.size(); i++) {
            int from = i == 0 ? 0 : holes.get(i - 1).at();
            boolean last = i == holes.size();
            byte[] piece = Arrays.copyOfRange(
                    file.data(), from, last ? file.data().length : holes.get(i).at());
            if (file.isBasic()) {
                addLines(piece, i == 0, lines);
            } else if (file.isAscii()) {
                String text = new String(piece, StandardCharsets.ISO_8859_1);
                int start = i == 0 ? 0 : text.indexOf('\n') + 1;
                data.write(piece, start, text.lastIndexOf('\n') + 1 - start);
            } else {
                data.writeBytes(piece);
                int lost = last ? 0 : holes.get(i).length();
                data.writeBytes(new byte[Math.max(0, Math.min(lost, CpcFile.MOST_BYTES - data.size()))]);
            }
        }
        byte[] bytes = file.isBasic() ? new Program(lines).bytes() : data.toByteArray();
        return new CpcFile(file.name(), file.type(), file.load(), file.entry(), bytes);
    }

    /** After a hole, the lines start at the first place from which they chain up to the end of the piece. */
    private static void addLines(byte[] piece, boolean atStart, List<Program.Line> lines) {
        int number = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).number();
        for (int at = 0; at < piece.length; at++) {
            if ((at == 0 ? atStart : piece[at - 1] == 0) && lines.addAll(chain(piece, at, number))) {
                return;
            }
        }
    }

    private static List<Program.Line> chain(byte[] piece, int from, int numberBefore) {
        ByteBuffer words = ByteBuffer.wrap(piece).order(ByteOrder.LITTLE_ENDIAN);
        List<Program.Line> lines = new ArrayList<>();
        for (int at = from, before = numberBefore; at + Program.LINE_OVERHEAD <= piece.length; ) {
            int length = words.getChar(at);
            int number = words.getChar(at + 2);
            if (length == 0) {
                break;
            }
            if (length < Program.LINE_OVERHEAD || length > LONGEST_LINE || number <= before) {
                return List.of();
            }
            if (at + length > piece.length) {
                break;
            }
            if (piece[at + length - 1] != 0) {
                return List.of();
            }
            lines.add(new Program.Line(number, Arrays.copyOfRange(piece, at + 4, at + length - 1)));
            before = number;
            at += length;
        }
        return lines;
    }
}
