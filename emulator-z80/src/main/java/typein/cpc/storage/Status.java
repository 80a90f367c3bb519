package typein.cpc.storage;

/** The bits of the uPD765's status registers. */
final class Status {
    static final int MAIN_REQUEST = 0x80;
    static final int MAIN_TO_CPU = 0x40;
    static final int MAIN_EXECUTING = 0x20;
    static final int MAIN_BUSY = 0x10;

    static final int ST0_READY_CHANGED = 0xC0;
    static final int ST0_INVALID = 0x80;
    static final int ST0_ABNORMAL = 0x40;
    static final int ST0_SEEK_END = 0x20;
    static final int ST0_FAULT = 0x10;
    static final int ST0_NOT_READY = 0x08;

    static final int ST1_END_OF_CYLINDER = 0x80;
    static final int ST1_CRC_ERROR = 0x20;
    static final int ST1_OVERRUN = 0x10;
    static final int ST1_NOT_FOUND = 0x04;
    static final int ST1_PROTECTED = 0x02;
    static final int ST1_NO_MARK = 0x01;

    static final int ST2_OTHER_MARK = 0x40;
    static final int ST2_CRC_ERROR = 0x20;
    static final int ST2_WRONG_CYLINDER = 0x10;
    static final int ST2_SCAN_HIT = 0x08;
    static final int ST2_SCAN_MISSED = 0x04;
    static final int ST2_BAD_CYLINDER = 0x02;
    static final int ST2_NO_DATA_MARK = 0x01;

    static final int ST3_PROTECTED = 0x40;
    static final int ST3_READY = 0x20;
    static final int ST3_TRACK_0 = 0x10;
    static final int ST3_TWO_SIDED = 0x08;

    private Status() {}
}
