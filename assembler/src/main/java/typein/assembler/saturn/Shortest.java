package typein.assembler.saturn;

import java.util.List;
import typein.assembler.Expression;
import typein.assembler.Instruction;
import typein.assembler.Pass;

/** {@code jump} and {@code call}: the shortest of several branches that reaches. */
final class Shortest implements Instruction {
    private final List<Branch> branches;
    private final Expression target;
    private int chosen;

    Shortest(List<Branch> branches, Expression target) {
        this.branches = branches;
        this.target = target;
    }

    /**
     * A conditional jump of any reach: the short branch, or else its opposite around a plain jump.
     *
     * @param test emits the {@code skip} nibbles before the branch, and {@code opposite} those of the opposite test
     */
    static Instruction conditional(
            Instruction test, Branch taken, Instruction opposite, Branch notTaken, int skip, Expression target) {
        Shortest far = new Shortest(Branch.JUMPS, target);
        return new Instruction() {
            private boolean isFar;

            @Override
            public void emit(Pass out) {
                isFar |= !taken.reaches(out, target, skip);
                if (!isFar) {
                    test.emit(out);
                    taken.emit(out, target, skip);
                    return;
                }
                int start = skip + notTaken.length();
                Branch jump = far.choose(out, start);
                long end = out.address() + start + jump.length();
                opposite.emit(out);
                notTaken.emit(out, scope -> end, skip);
                jump.emit(out, target, start);
            }
        };
    }

    @Override
    public void emit(Pass out) {
        choose(out, 0).emit(out, target, 0);
    }

    private Branch choose(Pass out, int skip) {
        while (!branches.get(chosen).reaches(out, target, skip)) {
            chosen++;
        }
        return branches.get(chosen);
    }
}
