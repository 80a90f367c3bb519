package typein.runner.scan;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import typein.machine.Resources;

/**
 * The first guess at a character from its looks alone. The edges in a cell, by place and direction, are matched with a
 * few hundred learnt templates, which vote for characters: a network with one hidden layer. It is public for the sake
 * of its generator in the benchmarks module.
 *
 * @param edges for each feature, and last for a constant, its weight in each template
 * @param votes for each template, and last for a constant, its vote for each character
 */
public record Templates(float[][] edges, float[][] votes) {
    public static final String CHARACTERS =
            " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_" + "`abcdefghijklmnopqrstuvwxyz{|}~£";

    // A cell's raster, in pixels. It shows a little of the neighbours.
    public static final int WIDTH = 16;
    public static final int HEIGHT = 24;
    public static final double PITCH = 14;
    public static final double CAPITAL = 14;
    public static final double BASELINE = 18.5;

    private static final int ZONE = 3;
    private static final int ZONES_ACROSS = 6;
    private static final int ZONES = ZONES_ACROSS * 8;
    private static final int DIRECTIONS = 8;
    public static final int FEATURES = ZONES * (DIRECTIONS + 1);

    private static final class Shipped {
        static final Templates TEMPLATES = load();

        private static Templates load() {
            try (var in =
                    new DataInputStream(new ByteArrayInputStream(Resources.bytes(Templates.class, "templates.bin")))) {
                return new Templates(readLayer(in), readLayer(in));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    static Templates shipped() {
        return Shipped.TEMPLATES;
    }

    /** For each of {@link #CHARACTERS}, how unlikely it is: minus the logarithm of its chance. */
    public float[] costs(float[] raster) {
        return costsFrom(matches(features(raster)));
    }

    /** How well each template matches; never less than 0. */
    public float[] matches(float[] features) {
        float[] matches = weigh(features, edges);
        for (int i = 0; i < matches.length; i++) {
            matches[i] = matches[i] > 0 ? matches[i] : 0;
        }
        return matches;
    }

    public float[] costsFrom(float[] matches) {
        float[] scores = weigh(matches, votes);
        float best = scores[0];
        for (float score : scores) {
            best = Math.max(best, score);
        }
        double sum = 0;
        for (float score : scores) {
            sum += score > best - 12 ? Math.exp(score - best) : 0;
        }
        float all = best + (float) Math.log(sum);
        for (int i = 0; i < scores.length; i++) {
            scores[i] = all - scores[i];
        }
        return scores;
    }

    static char likeliest(float[] costs) {
        return CHARACTERS.charAt(cheapest(costs));
    }

    static int cheapest(float[] costs) {
        int best = 0;
        for (int i = 1; i < costs.length; i++) {
            best = costs[i] < costs[best] ? i : best;
        }
        return best;
    }

    /** For each zone of the raster, its edges in eight directions and its ink. */
    public static float[] features(float[] raster) {
        float[] features = new float[FEATURES];
        for (int y = 1; y < HEIGHT - 1; y++) {
            for (int x = 1; x < WIDTH - 1; x++) {
                int i = y * WIDTH + x;
                float dx = raster[i + 1] - raster[i - 1];
                float dy = raster[i + WIDTH] - raster[i - WIDTH];
                float across = Math.abs(dx);
                float down = Math.abs(dy);
                if (across + down + raster[i] > 0.1f) {
                    // An edge is shared between the axis and the diagonal on either side of it.
                    int axis = across > down ? (dx > 0 ? 0 : 1) : (dy > 0 ? 2 : 3);
                    int diagonal = 4 + (dx > 0 ? 0 : 1) + (dy > 0 ? 0 : 2);
                    pool(features, axis, x, y, Math.abs(across - down));
                    pool(features, diagonal, x, y, 1.414f * (across < down ? across : down));
                    pool(features, DIRECTIONS, x, y, raster[i] / 3);
                }
            }
        }
        for (int i = 0; i < FEATURES; i++) {
            features[i] = Math.max(0, (float) Math.sqrt(features[i]) * 0.5f - 0.1f);
        }
        return features;
    }

    private static void pool(float[] features, int plane, int x, int y, float value) {
        int zone = plane * ZONES + (y - 1) / ZONE * ZONES_ACROSS + x / ZONE;
        float right = x % ZONE / (float) ZONE;
        float below = (y - 1) % ZONE / (float) ZONE;
        features[zone] += value * (1 - right) * (1 - below);
        features[zone + 1] += value * right * (1 - below);
        if (below > 0) {
            features[zone + ZONES_ACROSS] += value * (1 - right) * below;
            features[zone + ZONES_ACROSS + 1] += value * right * below;
        }
    }

    private static float[] weigh(float[] inputs, float[][] layer) {
        float[] sums = layer[inputs.length].clone();
        for (int i = 0; i < inputs.length; i++) {
            if (inputs[i] != 0) {
                addTo(sums, layer[i], inputs[i]);
            }
        }
        return sums;
    }

    public static void addTo(float[] sums, float[] values, float factor) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * values[i];
        }
    }

    /** Each layer is its two sizes, and then each row as a scale and a byte for each weight. */
    public void write(DataOutputStream out) throws IOException {
        for (float[][] layer : Arrays.asList(edges, votes)) {
            out.writeShort(layer.length);
            out.writeShort(layer[0].length);
            for (float[] row : layer) {
                float scale = Float.MIN_NORMAL;
                for (float weight : row) {
                    scale = Math.max(scale, Math.abs(weight) / Byte.MAX_VALUE);
                }
                out.writeFloat(scale);
                for (float weight : row) {
                    out.writeByte(Math.round(weight / scale));
                }
            }
        }
    }

    private static float[][] readLayer(DataInputStream in) throws IOException {
        float[][] layer = new float[in.readShort()][in.readShort()];
        for (float[] row : layer) {
            float scale = in.readFloat();
            byte[] weights = in.readNBytes(row.length);
            for (int i = 0; i < row.length; i++) {
                row[i] = weights[i] * scale;
            }
        }
        return layer;
    }
}
