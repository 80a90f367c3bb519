package typein.assembler.saturn;

import java.util.List;
import java.util.OptionalLong;
import typein.assembler.Expression;
import typein.assembler.Pass;

/**
 * One of the ways to reach an address.
 *
 * @param opcode the nibbles before the offset
 * @param nibbles the offset's length
 * @param origin where the offset counts from, in nibbles from the opcode; negative for an absolute address
 */
record Branch(String opcode, int nibbles, int origin) {
    static final Branch GOYES = new Branch("", 2, 0);
    static final Branch GOC = new Branch("4", 2, 1);
    static final Branch GONC = new Branch("5", 2, 1);
    static final Branch GOTO = new Branch("6", 3, 1);
    static final Branch GOLONG = new Branch("8C", 4, 2);
    static final Branch GOVLNG = new Branch("8D", 5, -1);
    static final Branch GOSUB = new Branch("7", 3, 4);
    static final Branch GOSUBL = new Branch("8E", 4, 6);
    static final Branch GOSBVL = new Branch("8F", 5, -1);
    static final List<Branch> JUMPS = List.of(GOTO, GOLONG, GOVLNG);
    static final List<Branch> CALLS = List.of(GOSUB, GOSUBL, GOSBVL);

    private static final int SPARE_BITS = Long.SIZE - SaturnSet.ADDRESS_BITS;

    int length() {
        return opcode.length() + nibbles;
    }

    /** Whether it reaches the target from {@code skip} nibbles into the line. An unknown target counts as near. */
    boolean reaches(Pass out, Expression target, int skip) {
        OptionalLong distance = out.distanceTo(target);
        return origin < 0 || distance.isEmpty() || fits(offset(distance.getAsLong() - skip));
    }

    void emit(Pass out, Expression target, int skip) {
        long address = out.value(target, 0, (1 << SaturnSet.ADDRESS_BITS) - 1, "an address");
        long offset = offset(address - out.address() - skip);
        if (origin >= 0 && out.tryValue(target).isPresent() && !(fits(offset) && (nibbles > 2 || offset != 0))) {
            out.error(
                    offset == 0
                            ? "an offset of 0 would mean return; choose another target"
                            : "the target is out of reach; use jump, jumpc, jumpnc or call");
        }
        SaturnSet.emitDigits(out, opcode);
        out.emit(origin < 0 ? address : offset, nibbles);
    }

    /** Addresses wrap, so the short way may lead past the end of memory. */
    private long offset(long distance) {
        return distance - origin << SPARE_BITS >> SPARE_BITS;
    }

    private boolean fits(long offset) {
        long half = 1L << 4 * nibbles - 1;
        return offset >= -half && offset < half;
    }
}
