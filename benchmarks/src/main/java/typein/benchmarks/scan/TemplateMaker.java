package typein.benchmarks.scan;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import typein.runner.scan.Templates;

/** Makes the scanner's templates.bin, by gradient descent over worn cells. Arguments: the file, and how many cells. */
public final class TemplateMaker {
    private static final int TEMPLATES = 384;
    private static final int OUTLINE_SPECIMENS = 520;
    private static final int BITMAP_SPECIMENS = 130;
    private static final int OWN_PIN_SPECIMENS = 350;
    private static final double FIRST_RATE = 0.012;
    private static final int REPORT_EVERY = 500_000;

    /** Every character, with the blank, the digits and those that are easily mistaken more often. */
    private static final String LESSONS = Templates.CHARACTERS + "    0123456789001OIl,.:;()$\"=BDMNHW";

    private TemplateMaker() {}

    public static void main(String[] args) throws IOException {
        Random random = new Random(1984);
        List<Specimen> specimens = specimens(random);
        Templates templates = new Templates(
                layer(Templates.FEATURES, TEMPLATES, random), layer(TEMPLATES, Templates.CHARACTERS.length(), random));
        int cells = Integer.parseInt(args[1]);
        int right = 0;
        for (int done = 1; done <= cells; done++) {
            int character = Templates.CHARACTERS.indexOf(LESSONS.charAt(random.nextInt(LESSONS.length())));
            Specimen specimen = specimens.get(random.nextInt(specimens.size()));
            if (specimen.has(character)) {
                float rate = (float) (FIRST_RATE * (1 - (double) done / cells));
                right += learn(templates, specimen.cell(character, random), character, rate) ? 1 : 0;
            }
            if (done % REPORT_EVERY == 0) {
                System.out.printf("%d cells: %.1f%% right%n", done, 100.0 * right / REPORT_EVERY);
                right = 0;
            }
        }
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[0]))))) {
            templates.write(out);
        }
    }

    private static List<Specimen> specimens(Random random) {
        List<Typeface> outlines = Fonts.LEARNT.stream().map(Fonts::typeface).toList();
        List<Pins> bitmaps = Pins.LEARNT.stream().map(Pins::ofBitmapFont).toList();
        List<Specimen> specimens = new ArrayList<>();
        for (int i = 0; i < OUTLINE_SPECIMENS; i++) {
            Typeface face = outlines.get(i % outlines.size());
            boolean slashed = random.nextInt(5) == 0;
            specimens.add(
                    new Specimen(slashed ? Fonts.withSlashedZero(face, random.nextDouble() / 5) : face, true, random));
        }
        for (int i = 0; i < BITMAP_SPECIMENS; i++) {
            specimens.add(new Specimen(bitmaps.get(i % bitmaps.size()).struck(random), false, random));
        }
        for (int i = 0; i < OWN_PIN_SPECIMENS; i++) {
            specimens.add(new Specimen(Pins.own(random).struck(random), false, random));
        }
        return specimens;
    }

    private static float[][] layer(int inputs, int outputs, Random random) {
        float[][] layer = new float[inputs + 1][outputs];
        for (int input = 0; input < inputs; input++) {
            for (int output = 0; output < outputs; output++) {
                layer[input][output] = (float) (random.nextGaussian() / Math.sqrt(inputs));
            }
        }
        return layer;
    }

    /** One step down the slope of the cell's cost. Returns whether the templates had it right before. */
    private static boolean learn(Templates templates, float[] raster, int character, float rate) {
        float[] features = Templates.features(raster);
        float[] matches = templates.matches(features);
        float[] costs = templates.costsFrom(matches);
        if (costs[character] < 0.002) {
            return true;
        }
        float[] errors = new float[costs.length];
        for (int i = 0; i < errors.length; i++) {
            errors[i] = (costs[i] < 12 ? (float) Math.exp(-costs[i]) : 0) - (i == character ? 1 : 0);
        }
        float[] blame = new float[matches.length];
        for (int template = 0; template < matches.length; template++) {
            for (int i = 0; matches[template] > 0 && i < errors.length; i++) {
                blame[template] += templates.votes()[template][i] * errors[i];
            }
        }
        correct(templates.votes(), matches, errors, rate);
        correct(templates.edges(), features, blame, rate);
        return costs[character] < Math.log(2);
    }

    private static void correct(float[][] layer, float[] inputs, float[] errors, float rate) {
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] != 0) {
                Templates.addTo(layer[i], errors, -rate * inputs[i]);
            }
        }
        Templates.addTo(layer[inputs.length], errors, -rate);
    }
}
