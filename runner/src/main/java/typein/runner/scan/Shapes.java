package typein.runner.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Groups a page's marks by their looks. Distances are judged against the page's own noise. */
final class Shapes {
    /** In units of noise: a mark that is farther than this from every shape starts one of its own. */
    private static final double STRANGER = 3.0;

    /** The share of the noise that averaging does not take out, such as a change of size down the page. */
    private static final double LASTING = 0.25;

    private static final double SAME = 1.3;
    private static final double LEAST_NOISE = 0.002;

    final List<Shape> all = new ArrayList<>();
    final List<Mark> marks;

    /** The usual distance of a mark from its shape. */
    private double noise;

    Shapes(List<Mark> marks, Ink ink) {
        this.marks = marks;
        Map<Character, Shape> guessed = new TreeMap<>();
        for (Mark mark : marks) {
            mark.cut(ink);
            guessed.computeIfAbsent(Templates.likeliest(mark.costs), Shape::new).take(mark);
        }
        all.addAll(guessed.values());
        tidy();
        for (int round = 0; round < 3; round++) {
            marks.forEach(mark -> mark.alignWith(mark.shape.look, ink));
            tidy();
            List.copyOf(all).forEach(this::split);
            regroup();
            merge(false);
        }
    }

    /** Drops the shapes that have lost their marks, and works out the means and the noise again. */
    void tidy() {
        all.removeIf(shape -> shape.marks.isEmpty());
        all.forEach(Shape::average);
        all.sort(Comparator.comparingInt(shape -> -shape.size()));
        List<Mark> grouped = marks.stream()
                .filter(mark -> mark.shape.size() > 2 && mark.shape.character != ' ')
                .toList();
        noise = Math.max(LEAST_NOISE, Fit.median(grouped, Shapes::fromOwnShape));
    }

    /** A mark does not count as evidence for itself. */
    private static double fromOwnShape(Mark mark) {
        return mark.shape.look.distance(mark.look) * mark.shape.size() / (mark.shape.size() - 1);
    }

    /** About 1 for a mark of the shape. */
    double distance(Mark mark, Shape shape) {
        double size = shape.size();
        if (mark.shape.equals(shape)) {
            return size == 1 ? STRANGER : fromOwnShape(mark) / noise;
        }
        return shape.look.isFarFrom(mark.look)
                ? Double.MAX_VALUE
                : shape.look.distance(mark.look) / noise * size / (size + 1);
    }

    /** About 1 or less for two shapes that are the same character. */
    double distance(Shape one, Shape other) {
        return one.look.isFarFrom(other.look)
                ? Double.MAX_VALUE
                : one.look.distance(other.look) / noise / (1.0 / one.size() + 1.0 / other.size() + LASTING);
    }

    /** Makes one shape of those that cannot be told apart. Once they are named, only of those with one name. */
    void merge(boolean named) {
        for (int i = 0; i < all.size(); i++) {
            Shape shape = all.get(i);
            for (Shape other : all.subList(i + 1, all.size())) {
                if (shape.size() > 0
                        && other.size() > 0
                        && (!named || shape.character == other.character)
                        && distance(shape, other) < (named ? 2 : 1) * SAME) {
                    List.copyOf(other.marks).forEach(shape::take);
                    shape.average();
                }
            }
        }
        tidy();
    }

    /** Tries whether a shape is really two, such as O and 0, starting from a mark that is far from the mean. */
    private void split(Shape shape) {
        if (shape.size() < 4) {
            return;
        }
        List<Mark> members = List.copyOf(shape.marks);
        double[] distances = members.stream()
                .mapToDouble(mark -> shape.look.distance(mark.look))
                .toArray();
        double far = Fit.quantile(distances, 0.9);
        Shape half = new Shape(shape.character);
        for (int i = 0; i < distances.length; i++) {
            if (distances[i] == far) {
                half.take(members.get(i));
            }
        }
        for (int round = 0; round < 3 && half.size() > 0 && shape.size() > 0; round++) {
            shape.average();
            half.average();
            double lenience = round == 0 ? 0.6 : 1;
            for (Mark mark : members) {
                Shape nearer = half.look.distance(mark.look) * lenience < shape.look.distance(mark.look) ? half : shape;
                if (!nearer.equals(mark.shape)) {
                    nearer.take(mark);
                }
            }
        }
        shape.average();
        half.average();
        if (half.size() > 0 && shape.size() > 0 && distance(shape, half) > 1.5 * SAME) {
            all.add(half);
        } else {
            List.copyOf(half.marks).forEach(shape::take);
            shape.average();
        }
    }

    private void regroup() {
        Shape[] nearest = new Shape[marks.size()];
        for (int i = 0; i < nearest.length; i++) {
            Mark mark = marks.get(i);
            double least = distance(mark, mark.shape);
            nearest[i] = mark.shape;
            for (int n = 0; n < all.size() && least > 1; n++) {
                double distance = distance(mark, all.get(n));
                if (distance < least) {
                    least = distance;
                    nearest[i] = all.get(n);
                }
            }
            nearest[i] = least > STRANGER ? new Shape(' ') : nearest[i];
        }
        for (int i = 0; i < nearest.length; i++) {
            if (nearest[i].marks.isEmpty() && !all.contains(nearest[i])) {
                all.add(nearest[i]);
            }
            if (!nearest[i].equals(marks.get(i).shape)) {
                nearest[i].take(marks.get(i));
            }
        }
        tidy();
    }
}
