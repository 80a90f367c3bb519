; The disc ROM: CP/M files on disc behind the cassette entries, the bar commands, the sector commands and a CP/M BIOS,
; with the interface of AMSDOS. It calls only published entries, so it also works beside Amstrad's system ROMs.
            section rom7

            include "variables.asm"
            include "addresses.asm"
            include "start.asm"
            include "motor.asm"
            include "controller.asm"
            include "sectors.asm"
            include "names.asm"
            include "messages.asm"
            include "directory.asm"
            include "input.asm"
            include "output.asm"
            include "commands.asm"
            include "catalogue.asm"
            include "boot.asm"
            include "bios.asm"
