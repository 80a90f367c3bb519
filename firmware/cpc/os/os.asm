; The operating system: kernel, machine pack, keys, screen, text, graphics, sound and the line editor.
; It follows the interface of Amstrad's firmware manual (SOFT 968). A routine that is a published entry has that
; entry's name in lower case. It keeps every register that its header does not list under Out or Corrupts.
            section lower
            include "hardware.asm"
            include "pace.asm"
            include "variables.asm"

; What must lie at given addresses comes first. The blocks marked `fit` then fill the gaps between them.
            include "page_zero.asm"
            if   BASIC_VERSION == 10
            include "../layout/cpc464.asm"
            else
            include "../layout/cpc6128.asm"
            endif
            include "boot.asm"
            include "jumpblock.asm"

            include "banking.asm"
            include "key_tables.asm"
            fit
            include "commands.asm"
            endfit
            include "bytes.asm"
            include "events.asm"
            include "machine.asm"
            include "key_scan.asm"
            include "keys.asm"
            include "screen.asm"
            include "screen_blocks.asm"
            include "inks.asm"
            include "text_streams.asm"
            include "text_characters.asm"
            include "text_controls.asm"
            include "graphics.asm"
            include "lines.asm"
            include "sound_queues.asm"
            include "sound_notes.asm"
            include "editor.asm"
            if   BASIC_VERSION == 10
            include "integers.asm"
            else
            include "fill.asm"
            endif
