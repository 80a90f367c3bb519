; The disc ROM: CP/M files on disc behind the cassette entries, the bar commands and the sector commands, with the
; interface of AMSDOS. It calls only published entries, so it also works beside Amstrad's system ROMs.
            section rom7

            include "variables.asm"
            include "header.asm"
            include "controller.asm"
            include "sectors.asm"
            include "directory.asm"
            include "names.asm"
            include "input.asm"
            include "output.asm"
            include "commands.asm"
            include "catalogue.asm"
            include "messages.asm"
