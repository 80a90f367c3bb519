package typein.cpc.storage;

/** The uPD765's commands, by the low five bits of their first byte. */
enum FdcCommand {
    READ_TRACK(0x02, 8),
    SPECIFY(0x03, 2),
    SENSE_DRIVE(0x04, 1),
    WRITE_DATA(0x05, 8),
    READ_DATA(0x06, 8),
    RECALIBRATE(0x07, 1),
    SENSE_INTERRUPT(0x08, 0),
    WRITE_DELETED(0x09, 8),
    READ_ID(0x0A, 1),
    READ_DELETED(0x0C, 8),
    FORMAT(0x0D, 5),
    SEEK(0x0F, 2),
    SCAN_EQUAL(0x11, 8),
    SCAN_LOW(0x19, 8),
    SCAN_HIGH(0x1D, 8),
    INVALID(0, 0);

    private final int code;
    private final int parameters;

    FdcCommand(int code, int parameters) {
        this.code = code;
        this.parameters = parameters;
    }

    static FdcCommand of(int firstByte) {
        for (FdcCommand command : values()) {
            if (command.code == (firstByte & 0x1F)) {
                return command;
            }
        }
        return INVALID;
    }

    int parameters() {
        return parameters;
    }

    boolean writes() {
        return this == WRITE_DATA || this == WRITE_DELETED || this == FORMAT;
    }

    boolean scans() {
        return this == SCAN_EQUAL || this == SCAN_LOW || this == SCAN_HIGH;
    }

    boolean usesDeletedMark() {
        return this == WRITE_DELETED || this == READ_DELETED;
    }
}
