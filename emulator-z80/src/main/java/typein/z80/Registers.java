package typein.z80;

import java.util.Arrays;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/** The Z80's registers, the hidden MEMPTR and Q among them. Setters keep the bits that fit. */
public abstract sealed class Registers implements Stateful permits Z80 {
    // The numbers that opcodes give to the 8-bit registers.
    static final int B = 0;
    static final int C = 1;
    static final int D = 2;
    static final int E = 3;
    static final int H = 4;
    static final int L = 5;
    static final int AT_HL = 6;
    static final int A = 7;

    /** By opcode number. The slot of (HL) takes the results that an instruction throws away. */
    final int[] main = new int[8];

    int f;
    int pc;
    int sp;
    int ix;
    int iy;
    int memptr;
    /** F if this instruction has computed flags, or else 0. The byte above is that of the one before, for SCF and CCF. */
    int q;

    /** Counts opcode fetches; R shows the low seven bits. */
    int refresh;

    boolean iff1;
    boolean iff2;
    private int refreshBit7;
    private int i;
    private int im;
    private int altAf;
    private int altBc;
    private int altDe;
    private int altHl;

    Registers() {}

    void clear() {
        Arrays.fill(main, 0);
        pc = ix = iy = memptr = q = refresh = refreshBit7 = i = im = 0;
        altAf = altBc = altDe = altHl = 0;
        iff1 = iff2 = false;
        sp = 0xFFFF;
        setAf(0xFFFF);
    }

    /** The pair whose high register has this number. */
    final int pair(int high) {
        return main[high] << 8 | main[high + 1];
    }

    final void setPair(int high, int value) {
        main[high] = value >> 8 & 0xFF;
        main[high + 1] = value & 0xFF;
    }

    /** BC, DE, HL or SP, as bits 5 and 4 of an opcode choose. */
    final int pairOf(int opcode) {
        int high = opcode >> 3 & 6;
        return high == 6 ? sp : pair(high);
    }

    final void setPairOf(int opcode, int value) {
        int high = opcode >> 3 & 6;
        if (high == 6) {
            setSp(value);
        } else {
            setPair(high, value);
        }
    }

    /** Sets F as the result of a computation, which loading it is not. */
    final void setFlags(int flags) {
        f = flags;
        q = flags;
    }

    final void exchangeAf() {
        int af = af();
        setAf(altAf);
        altAf = af;
    }

    final void exchangePairs() {
        altBc = swap(B, altBc);
        altDe = swap(D, altDe);
        altHl = swap(H, altHl);
    }

    /** Sets a pair and returns what it held. */
    final int swap(int high, int value) {
        int old = pair(high);
        setPair(high, value);
        return old;
    }

    public final int af() {
        return main[A] << 8 | f;
    }

    public final void setAf(int value) {
        main[A] = value >> 8 & 0xFF;
        f = value & 0xFF;
    }

    public final int bc() {
        return pair(B);
    }

    public final void setBc(int value) {
        setPair(B, value);
    }

    public final int de() {
        return pair(D);
    }

    public final void setDe(int value) {
        setPair(D, value);
    }

    public final int hl() {
        return pair(H);
    }

    public final void setHl(int value) {
        setPair(H, value);
    }

    public final int ix() {
        return ix;
    }

    public final void setIx(int value) {
        ix = value & 0xFFFF;
    }

    public final int iy() {
        return iy;
    }

    public final void setIy(int value) {
        iy = value & 0xFFFF;
    }

    public final int sp() {
        return sp;
    }

    public final void setSp(int value) {
        sp = value & 0xFFFF;
    }

    public final int pc() {
        return pc;
    }

    public final void setPc(int value) {
        pc = value & 0xFFFF;
    }

    public final int altAf() {
        return altAf;
    }

    public final void setAltAf(int value) {
        altAf = value & 0xFFFF;
    }

    public final int altBc() {
        return altBc;
    }

    public final void setAltBc(int value) {
        altBc = value & 0xFFFF;
    }

    public final int altDe() {
        return altDe;
    }

    public final void setAltDe(int value) {
        altDe = value & 0xFFFF;
    }

    public final int altHl() {
        return altHl;
    }

    public final void setAltHl(int value) {
        altHl = value & 0xFFFF;
    }

    public final int i() {
        return i;
    }

    public final void setI(int value) {
        i = value & 0xFF;
    }

    public final int r() {
        return refreshBit7 | refresh & 0x7F;
    }

    public final void setR(int value) {
        refresh = value;
        refreshBit7 = value & 0x80;
    }

    public final int im() {
        return im;
    }

    public final void setIm(int value) {
        im = Math.min(value & 3, 2);
    }

    public final boolean iff1() {
        return iff1;
    }

    public final void setIff1(boolean value) {
        iff1 = value;
    }

    public final boolean iff2() {
        return iff2;
    }

    public final void setIff2(boolean value) {
        iff2 = value;
    }

    @Override
    public void exchange(State state) {
        setAf(state.exchange(af(), 0, 0xFFFF));
        setBc(state.exchange(bc(), 0, 0xFFFF));
        setDe(state.exchange(de(), 0, 0xFFFF));
        setHl(state.exchange(hl(), 0, 0xFFFF));
        setIx(state.exchange(ix(), 0, 0xFFFF));
        setIy(state.exchange(iy(), 0, 0xFFFF));
        setSp(state.exchange(sp(), 0, 0xFFFF));
        setPc(state.exchange(pc(), 0, 0xFFFF));
        setAltAf(state.exchange(altAf(), 0, 0xFFFF));
        setAltBc(state.exchange(altBc(), 0, 0xFFFF));
        setAltDe(state.exchange(altDe(), 0, 0xFFFF));
        setAltHl(state.exchange(altHl(), 0, 0xFFFF));
        setI(state.exchange(i(), 0, 0xFF));
        setR(state.exchange(r(), 0, 0xFF));
        setIm(state.exchange(im(), 0, 2));
        setIff1(state.exchange(iff1()));
        setIff2(state.exchange(iff2()));
        memptr = state.exchange(memptr, 0, 0xFFFF);
        q = q & ~0xFF | state.exchange(q & 0xFF, 0, 0xFF);
    }
}
