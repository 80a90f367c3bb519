package typein.runner.scan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** A least-squares fit that sets outliers aside. Samples may come in groups, each with a constant of its own. */
final class Fit {
    private static final int ROUNDS = 5;

    private record Sample(double[] terms, double value, double weight) {}

    private final List<List<Sample>> groups = new ArrayList<>();
    private final List<Sample> loose = new ArrayList<>();
    private final double[] stiffness;

    /** Each term is held to zero as firmly as its stiffness says, so that few samples give a tame curve. */
    Fit(double... stiffness) {
        this.stiffness = stiffness;
    }

    /** The samples from here on share a constant that is not part of the result. */
    void startGroup() {
        groups.add(new ArrayList<>());
    }

    void add(double[] terms, double value, double weight) {
        (groups.isEmpty() ? loose : groups.get(groups.size() - 1)).add(new Sample(terms, value, weight));
    }

    /** The factor of each term. A sample that is off by {@code tolerance} counts a quarter. */
    double[] solve(double tolerance) {
        int size = stiffness.length;
        double[] factors = new double[size];
        for (int round = ROUNDS - 1; round >= 0; round--) {
            double reach = tolerance * (1 << round);
            DMatrixRMaj normal = CommonOps_DDRM.diag(stiffness);
            DMatrixRMaj right = new DMatrixRMaj(size, 1);
            accumulate(loose, false, factors, reach, normal, right);
            for (List<Sample> group : groups) {
                accumulate(group, true, factors, reach, normal, right);
            }
            DMatrixRMaj solution = new DMatrixRMaj(size, 1);
            if (CommonOps_DDRM.solve(normal, right, solution)) {
                factors = solution.data;
            }
        }
        return factors;
    }

    private static void accumulate(
            List<Sample> samples, boolean centred, double[] factors, double reach, DMatrixRMaj a, DMatrixRMaj b) {
        int size = factors.length;
        double[] errors = new double[samples.size()];
        Arrays.setAll(errors, i -> samples.get(i).value - dot(samples.get(i).terms, factors));
        double constant = centred ? quantile(errors, 0.5) : 0;
        double[] sums = new double[size];
        double sum = 0;
        double total = 0;
        for (int n = 0; n < errors.length; n++) {
            Sample sample = samples.get(n);
            double off = (errors[n] - constant) / reach;
            double weight = sample.weight / ((1 + off * off) * (1 + off * off));
            total += weight;
            sum += weight * sample.value;
            for (int i = 0; i < size; i++) {
                double term = weight * sample.terms[i];
                sums[i] += term;
                b.data[i] += term * sample.value;
                for (int j = 0; j < size; j++) {
                    a.data[i * size + j] += term * sample.terms[j];
                }
            }
        }
        for (int i = 0; centred && total > 0 && i < size; i++) {
            b.data[i] -= sums[i] * sum / total;
            for (int j = 0; j < size; j++) {
                a.data[i * size + j] -= sums[i] * sums[j] / total;
            }
        }
    }

    static double dot(double[] terms, double[] factors) {
        double sum = 0;
        for (int i = 0; i < terms.length; i++) {
            sum += terms[i] * factors[i];
        }
        return sum;
    }

    static <T> double median(List<T> things, ToDoubleFunction<T> value) {
        return quantile(things, value, 0.5);
    }

    static <T> double quantile(List<T> things, ToDoubleFunction<T> value, double share) {
        return quantile(things.stream().mapToDouble(value).toArray(), share);
    }

    /** Zero if there are no values. */
    static double quantile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? 0 : sorted[Math.min(sorted.length - 1, (int) (share * sorted.length))];
    }
}
