package typein.runner.scan;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

/** A listing struck in dots, in the CPC's own font, which the templates have never seen. It needs no font of the host's. */
record PrintedPage(int width, int hang, int columns, double pitch, double degrees, int grain) {
    private static final int FIRST = 32;
    private static final byte[] FONT = font();

    static PrintedPage any(Random random) {
        return new PrintedPage(
                new int[] {36, 40, 48, 64}[random.nextInt(4)],
                random.nextInt(3) == 0 ? 4 : 0,
                1 + random.nextInt(2),
                14 + random.nextInt(10),
                random.nextDouble() * 6 - 3,
                random.nextInt(25));
    }

    BufferedImage print(List<String> lines, Random random) {
        List<String> rows = new ArrayList<>();
        for (String line : lines) {
            String rest = line;
            for (; rest.length() > width; rest = " ".repeat(hang) + rest.substring(width)) {
                rows.add(rest.substring(0, width));
            }
            rows.add(rest);
        }
        int perColumn = (rows.size() + columns - 1) / columns;
        BufferedImage page = new BufferedImage(
                (int) ((columns * (width + 4) + 8) * pitch),
                (int) ((perColumn * 1.6 + 12) * pitch),
                BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = page.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(new Color(0xDDDDDD));
        pen.fillRect(0, 0, page.getWidth(), page.getHeight());
        pen.setColor(new Color(0x303030));
        pen.rotate(Math.toRadians(degrees), page.getWidth() / 2.0, page.getHeight() / 2.0);
        pen.scale(pitch, pitch);
        for (int row = 0; row < rows.size(); row++) {
            for (int i = 0; i < rows.get(row).length(); i++) {
                int column = row / perColumn;
                strike(pen, rows.get(row).charAt(i), 6 + column * (width + 4) + i, 6 + row % perColumn * 1.6);
            }
        }
        int[] pixel = new int[1];
        for (int i = 0; i < page.getWidth() * page.getHeight(); i++) {
            page.getRaster().getPixel(i % page.getWidth(), i / page.getWidth(), pixel);
            pixel[0] += random.nextInt(2 * grain + 1) - grain;
            page.getRaster().setPixel(i % page.getWidth(), i / page.getWidth(), pixel);
        }
        return page;
    }

    private static void strike(Graphics2D pen, char character, double x, double y) {
        for (int dot = 0; dot < 64; dot++) {
            int row = dot / 8;
            if ((FONT[8 * (character - FIRST) + row] << dot % 8 & 0x80) != 0) {
                pen.fill(new Ellipse2D.Double(x + dot % 8 / 8.0, y + row / 6.5, 0.15, 0.17));
            }
        }
    }

    /** SYMBOL AFTER copies the font to just above HIMEM. */
    private static byte[] font() {
        CpcSession session = new CpcSession(CpcOptions.of(Model.CPC6128));
        session.type("SYMBOL AFTER 32:FOR i=0 TO 767:POKE &4000+i,PEEK(HIMEM+1+i):NEXT");
        session.step("ready");
        return HexFormat.of().parseHex(session.step("dump &4000 768").replaceAll("(?m)^\\w+:|\\s", ""));
    }
}
