; Background ROMs and resident commands (RSXs).

KL_CLASS_BITS       equ 3
KL_BACKGROUND       equ 1
KL_ROM_LINK_SIZE    equ 4           ; reserved below a ROM's workspace, as programs expect of HIMEM
            if   BASIC_VERSION == 10
KL_LAST_BACKGROUND      equ 7
            else
KL_LAST_BACKGROUND      equ KL_ROMS - 1
            endif

; KL ROM WALK: start every background ROM.
; In, Out:  DE = the first free byte, HL = the last
; Corrupts: AF, BC
kl_rom_walk:
            ld   c,KL_LAST_BACKGROUND
.next:      call kl_init_back
            dec  c
            jp   p,.next
            ret

; KL INIT BACK: start a ROM if it is a background one, and note its workspace.
; In:       C = ROM
; In, Out:  DE = the first free byte, HL = the last
; Corrupts: AF, B
kl_init_back:
            ld   a,c
            cp   KL_LAST_BACKGROUND + 1
            ret  nc
            push hl
            call kl_probe_rom
            pop  hl
            and  KL_CLASS_BITS
            cp   KL_BACKGROUND
            ret  nz
            call kl_rom_select
            push bc
            call KL_ROM_ENTRY
            pop  bc
            call kl_rom_deselect
            ret  nc
            push de
            ex   de,hl
            inc  de
            ld   a,c
            call kl_workspace_slot
            ld   (hl),e
            inc  hl
            ld   (hl),d
            ld   hl,-1 - KL_ROM_LINK_SIZE
            add  hl,de
            pop  de
            ret

; KL LOG EXT: add a command table. Logging the same four bytes again moves them to the front.
; In:       BC = the table, HL = four bytes for the kernel
; Corrupts: DE
kl_log_ext: push af
            ex   de,hl
            ld   hl,kl_rsx_list
            push hl
            call kl_unlink
            pop  hl
            call kl_insert
            ld   hl,2
            add  hl,de
            ld   (hl),c
            inc  hl
            ld   (hl),b
            ex   de,hl
            pop  af
            ret

; KL FIND COMMAND: look among the RSXs, newest first, then in the ROMs. A foreground ROM's name starts that ROM.
; In:       HL = name, in any RAM
; Out:      cy, HL = routine, C = ROM byte; nc if unknown
; Corrupts: AF, BC, DE, HL
kl_find_command:
            ld   de,kl_scratch
            ld   bc,KL_SCRATCH_SIZE
            call kl_ldir
            ld   de,kl_rsx_list
.rsx:       ex   de,hl
            call kl_follow_link
            ld   c,a
            jr   z,.rom
            push hl
            inc  hl
            inc  hl
            call kl_follow_link
            call kl_search_table
            pop  de
            jr   nc,.rsx
            ld   c,KL_BOTH_OFF
            ret
.rom:       call kl_probe_rom
            and  KL_CLASS_BITS
            jr   nz,.background
            call kl_search_rom
            jp   c,mc_start_program
            jr   .next
.background:
            ld   a,c
            call kl_workspace_slot
            call kl_follow_link     ; a ROM that was never started has no workspace, and no commands
            call nz,kl_search_rom
            ret  c
.next:      inc  c
            ld   a,c
            cp   KL_ROMS
            jr   c,.rom
            ret

; kl_search_rom: as kl_search_table, in the table of ROM C.
; Corrupts: AF, B, DE, HL
kl_search_rom:
            call kl_rom_select
            ld   hl,KL_ROM_COMMANDS
            call kl_search_table
            jp   kl_rom_deselect

; kl_search_table: look for the name in kl_scratch.
; In:       HL = command table
; Out:      cy, HL = the command's jump; nc if it is not there
; Corrupts: AF, DE, HL
kl_search_table:
            call kl_get_word
.name:      ld   a,(de)
            or   a
            ret  z
            push hl
            ld   hl,kl_scratch
.letter:    ld   a,(de)
            cp   (hl)
            jr   nz,.skip
            inc  de
            inc  hl
            rla
            jr   nc,.letter
            pop  hl
            ret
.skip:      ld   a,(de)
            inc  de
            rla
            jr   nc,.skip
            pop  hl
            inc  hl
            inc  hl
            inc  hl
            jr   .name
