; The disc ROM: CP/M files on disc behind the cassette entries, the bar commands and the sector commands, with the
; interface of AMSDOS. It calls only published entries, so it also works beside Amstrad's system ROMs.
            section rom7

            include "variables.asm"
            include "header.asm"
            include "controller.asm"
            include "sectors.asm"

; Many programs skip KL FIND COMMAND, and call the commands &81 to &89 where AMSDOS has their routines.
            macro fdc_shortcut address,routine
            org  address
            jp   routine
            endm

            fdc_shortcut &C581,fdc_select_format
            fdc_shortcut &C603,fdc_set_retries
            fdc_shortcut &C60D,fdc_set_timings
            fdc_shortcut &C630,fdc_drive_status
            fdc_shortcut &C64E,fdc_write_sector
            fdc_shortcut &C652,fdc_format_track
            fdc_shortcut &C666,fdc_read_sector
            fdc_shortcut &C763,fdc_move_head
            include "names.asm"
            include "messages.asm"
            fdc_shortcut &CA72,fdc_set_messages

            include "directory.asm"
            include "input.asm"
            include "output.asm"
            include "commands.asm"
            include "catalogue.asm"
