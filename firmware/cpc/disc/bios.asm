; The BIOS that CP/M 2.2 runs on. Follows: Digital Research's CP/M 2.2 Alteration Guide, section 6.
; The console is the keyboard and the screen, and the list device the printer, whatever IOBYTE says.
; Every entry may corrupt AF, BC, DE and HL.

BIOS_DRIVE_BYTE equ &04             ; in page zero: the user and the drive
BIOS_BDOS_JUMP  equ &05
BIOS_DEFAULT_DMA equ &80
BIOS_NO_DRIVE   equ &FF
BIOS_HEADER_SIZE equ 16
BIOS_COMMANDS   equ &BEC0           ; up to 128 characters that count as typed
BIOS_OPCODE_JP  equ &C3

; A system disc has the command processor and the BDOS from sector &48 of track 0 to the end of track 1.
BIOS_SYSTEM_SECTOR equ &48
BIOS_LAST_SECTOR equ &49
BIOS_FIRST_JUMP_PAGE equ 3          ; their first instruction jumps into this page of theirs, which shows where they run
BIOS_WARM_ENTRY equ 3               ; from their start: the entry that does not run a built-in command again,
BIOS_BDOS_ENTRY equ &806            ; the BDOS's,
BIOS_WBOOT_ENTRY equ &1603          ; and ours, in the jumps that follow them

; Go on in the firmware's registers and stack. The entry's RET comes back here, and so to its caller.
            macro bios_enter
            call cpm_enter_firmware
            dw   $+3
            ret
            endm

; bios_make_headers: fill in both drives' disc parameter headers. AMSDOS has them with or without CP/M.
; In:       IY = the workspace
; Corrupts: AF, BC, DE, HL
bios_make_headers:
            dos_address DOS_HEADERS
            ld   (bios_headers),hl
            ld   de,(fdc_dpb)
            call .drive
.drive:     ld   b,8                        ; no translation table, and the BDOS's three words
.zero:      ld   (hl),0
            inc  hl
            djnz .zero
            push de
            ex   de,hl
            dos_address DOS_MAP
            ex   de,hl
            call .word
            pop  de
            ld   c,DPB_CHECKS
            call .word_and_step
            ld   c,DPB_BLOCK_MAP-DPB_CHECKS
            call .word_and_step
            ld   c,DPB_SPACING-DPB_BLOCK_MAP
.word_and_step:
            call .word
            ex   de,hl
            add  hl,bc
            ex   de,hl
            ret
.word:      ld   (hl),e
            inc  hl
            ld   (hl),d
            inc  hl
            ret

; bios_warm_boot: BOOT and WBOOT. Load CP/M from drive A, and start its command processor. Never returns.
bios_warm_boot:
            ld   sp,CPM_BOOT_ADDRESS
            call bios_load_system
            ld   de,BIOS_DEFAULT_DMA
            ld   (bios_dma),de
            ld   a,(RESET_ENTRY)
            cp   BIOS_OPCODE_JP
            ld   l,BIOS_WARM_ENTRY
            jr   z,.page_zero
            xor  a                          ; the first time: user 0 of drive A
            ld   l,a
            ld   (BIOS_DRIVE_BYTE),a
.page_zero: ld   de,RESET_ENTRY
            ld   bc,BIOS_WBOOT_ENTRY
            call .plant
            ld   e,BIOS_BDOS_JUMP
            ld   bc,BIOS_BDOS_ENTRY
            call .plant
            ld   a,(BIOS_DRIVE_BYTE)
            ld   c,a
            jp   (hl)
.plant:     ld   a,BIOS_OPCODE_JP           ; at DE, a jump to BC past the start of page H
            ld   (de),a
            inc  e
            ld   a,c
            ld   (de),a
            inc  e
            ld   a,b
            add  a,h
            ld   (de),a
            ret

; bios_load_system: load CP/M, and the BIOS's jumps after it. Until that works it asks for a key, and tries again.
; Out:      H = its first page
; Corrupts: AF, BC, DE, L
bios_load_system:
            bios_enter
            call bios_empty_buffer
.again:     ld   hl,CPM_SECTOR
            ld   de,0
            ld   c,BIOS_SYSTEM_SECTOR
            call fdc_read_sector
            jr   nc,.failed
            ld   a,(hl)
            cp   BIOS_OPCODE_JP
            jr   nz,.failed
            ld   a,(CPM_SECTOR+2)
            sub  BIOS_FIRST_JUMP_PAGE
            ld   b,a
            ld   h,a
            ld   l,e
            call .track
            inc  d
            ld   c,CPM_BOOT_SECTOR
            call c,.track
            jr   nc,.failed
            ld   a,b
            ex   de,hl
            ld   bc,BIOS_JUMPS_SIZE
            ld   hl,bios_jumps
            ldir
            ld   h,a
            ret
.failed:    ld   hl,dos_no_system
            call dos_print
            call KM_WAIT_CHAR
            jr   .again
.track:     call fdc_read_sector
            ret  nc
            inc  h
            inc  h
            inc  c
            ld   a,BIOS_LAST_SECTOR
            cp   c
            jr   nc,.track
            ret

; bios_set_register_save: SET REG SAVE. The alternate registers are saved in any case.
; In:       A = 0 to save them, &FF not to
; Out:      A = the old value
bios_set_register_save:
            ld   hl,bios_register_save
            ld   b,(hl)
            ld   (hl),a
            ld   a,b
            ret

; bios_set_command_buffer: SET CMND BUFFER. Give the console characters to be read before the keyboard's.
; In:       HL = their count, and then they
bios_set_command_buffer:
            ld   a,(hl)
            cp   DOS_RECORD_SIZE+1
            ret  nc
            ld   (bios_typed_left),a
            or   a
            ret  z
            inc  hl
            ld   de,BIOS_COMMANDS
            ld   (bios_typed_next),de
            ld   c,a
            ld   b,0
            ldir
            ret

; bios_const: CONST. The command buffer does not count, or programs that look for a key to stop at would eat it.
; Out:      A = &FF if a key waits, else 0
bios_const: bios_enter
            call KM_READ_CHAR
            call c,KM_CHAR_RETURN
            sbc  a,a
            ret

; bios_conin: CONIN.
; Out:      A = the next character
bios_conin: bios_enter
            ld   hl,bios_typed_left
            ld   a,(hl)
            or   a
            jr   z,.keyboard
            dec  (hl)
            ld   hl,(bios_typed_next)
            ld   a,(hl)
            inc  hl
            ld   (bios_typed_next),hl
            ret
.keyboard:  call TXT_CUR_ON
            call KM_WAIT_CHAR
            jp   TXT_CUR_OFF

; bios_conout: CONOUT.
; In:       C = character
bios_conout:
            bios_enter
            ld   a,c
            push ix                         ; the bell uses it
            call TXT_OUTPUT
            pop  ix
            ret

; bios_list: LIST.
; In:       C = character
bios_list:  bios_enter
.again:     ld   a,c
            call MC_PRINT_CHAR
            jr   nc,.again
            ret

; bios_listst: LISTST.
; Out:      A = &FF if the printer is ready, else 0
bios_listst:
            bios_enter
            call MC_BUSY_PRINTER
            ccf
            sbc  a,a
            ret

; bios_true, bios_no_input, bios_nothing: a device that is not there is always ready, and at the end of its file.
; Out:      A
bios_true:  ld   a,&FF
            ret
bios_no_input:
            ld   a,DOS_END_MARK
bios_nothing:
            ret

; bios_seldsk: SELDSK. The first time that CP/M selects a disc, its format is looked up.
; In:       C = drive; bit 0 of E is clear the first time
; Out:      HL = its disc parameter header, or 0 if there is no such drive or disc
bios_seldsk:
            bios_enter
            ld   hl,0
            ld   a,c
            cp   2
            ret  nc
            bit  0,e                        ; carry stays set
            ld   e,c
            call z,bios_log_in
            ld   hl,0
            ret  nc
            ld   a,e
            ld   (bios_drive),a
            ld   hl,(bios_headers)
            or   a
            ret  z
            ld   de,BIOS_HEADER_SIZE
            add  hl,de
            ret

; bios_log_in: empty the buffer, and choose a drive's format by its disc.
; In:       E = drive
; Out:      cy; nc if the disc cannot be read
; Corrupts: AF, BC, D, HL
bios_log_in:
            push de
            call bios_empty_buffer
            pop  de
            push ix
            call fdc_parameters
            ld   a,(ix+DPB_FIXED)
            pop  ix
            or   a
            scf
            ret  nz
            ld   d,a
            ld   a,FDC_READ_ID
            call fdc_run
            ret  nc
            push de
            ld   a,(fdc_results+FDC_ID_SECTOR)
            call fdc_select_format
            pop  de
            scf
            ret

; bios_home, bios_settrk, bios_setsec, bios_setdma: HOME, SETTRK, SETSEC and SETDMA.
; In:       BC = the track, the record on it from 0, or the address
bios_home:  ld   c,0
bios_settrk:
            ld   a,c
            ld   (bios_track),a
            ret
bios_setsec:
            ld   a,c
            ld   (bios_record),a
            ret
bios_setdma:
            ld   (bios_dma),bc
            ret

; bios_sectran: SECTRAN. Records are in order.
; In:       BC = record
; Out:      HL = the same
bios_sectran:
            ld   h,b
            ld   l,c
            ret

; bios_read: READ.
; Out:      A = 0, or 1 after an error
bios_read:  bios_enter
            call bios_find_record
            jr   nc,bios_write.result
            ldir
            jr   bios_write.result

; bios_write: WRITE. A sector is written when another is wanted, or at once if it is the directory's.
; In:       C = 1 for a record of the directory
; Out:      A = 0, or 1 after an error
bios_write: bios_enter
            push bc
            call bios_find_record
            ex   de,hl
            jr   nc,.copied
            ldir
            ld   a,&FF
            ld   (bios_dirty),a
.copied:    pop  bc
            jr   nc,.result
            dec  c
            call z,bios_flush
.result:    sbc  a,a
            inc  a
            ret

; bios_find_record: bring the record that has been set into the buffer.
; Out:      cy, HL = the record, DE = the DMA address, BC = its size; nc after an error
; Corrupts: AF
bios_find_record:
            ld   de,(bios_drive)
            assert bios_track == bios_drive+1,"these are read as a pair"
            ld   a,(bios_record)
            rrca
            rrca
            and  &3F
            ld   c,a
            ld   a,(bios_held+2)
            xor  c
            ld   hl,(bios_held)
            jr   nz,.other
            sbc  hl,de
            jr   z,.held
.other:     push bc
            push de
            call bios_flush
            pop  de
            pop  bc
            ret  nc
            ld   (bios_held),de
            ld   a,c
            ld   (bios_held+2),a
            ld   b,FDC_READ
            call bios_move_sector
            ret  nc
.held:      ld   a,(bios_record)
            and  3
            rra
            ld   h,a
            ld   l,0
            rr   l
            ld   de,CPM_SECTOR
            add  hl,de
            ld   de,(bios_dma)
            ld   bc,DOS_RECORD_SIZE
            scf
            ret

; bios_flush: write the buffer if it is dirty.
; Out:      cy; nc after an error
; Corrupts: AF, BC, DE, HL
bios_flush: ld   hl,bios_dirty
            ld   a,(hl)
            or   a
            scf
            ret  z
            ld   (hl),0
            ld   b,FDC_WRITE
            ; falls through

; bios_move_sector: read or write the sector that bios_held names. After an error it names none.
; In:       B = the controller's command
; Out:      cy; nc after an error
; Corrupts: AF, C, DE, HL
bios_move_sector:
            ld   de,(bios_held)
            push ix
            call fdc_parameters
            ld   a,(bios_held+2)
            add  a,(ix+DPB_FIRST)
            pop  ix
            ld   c,a
            ld   hl,CPM_SECTOR
            ld   a,b
            call fdc_run
            ret  c
            jr   bios_empty_buffer.forget

; bios_empty_buffer: write the buffer if it is dirty, and then let it stand for no sector.
; Corrupts: AF, BC, DE, HL
bios_empty_buffer:
            call bios_flush
.forget:    ld   a,BIOS_NO_DRIVE
            ld   (bios_held),a
            ret
