; The bar commands. In: A = how many parameters, IX = the last of them, IY = the workspace.

; dos_command: start a command that takes the number of parameters given in the byte after the call. An error in it returns
; to BASIC.
; Out:      IY biased
; Corrupts: F, DE, HL
dos_command:
            pop  hl
            ld   (dos_stack),sp
            ld   de,DOS_BIAS
            add  iy,de
            cp   (hl)
            inc  hl
            jump nz,dos_bad_command
            jp   (hl)

; dos_plain_command: the same for a command with no parameters. Machine code calls these without minding A, so a count is
; believed only if DE is the last parameter, as it is from BASIC.
; Out:      A = 0
; Corrupts: F, DE, HL
dos_plain_command:
            ld   l,(ix+0)
            ld   h,(ix+1)
            or   a
            sbc  hl,de
            jr   z,.count
            xor  a
.count:     pop  hl
            ld   (dos_stack),sp
            ld   de,DOS_BIAS
            add  iy,de
            or   a
            jump nz,dos_bad_command
            jp   (hl)

; dos_string: take a string parameter.
; In:       IX = a parameter
; Out:      HL = its text, B = its length, IX = the parameter before
; Corrupts: A
dos_string: ld   l,(ix+0)
            ld   h,(ix+1)
            inc  ix
            inc  ix
            ld   b,(hl)
            inc  hl
            ld   a,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            ret

; dos_scratch_fcb: point at an FCB that no open file uses.
; Out:      IX = an FCB for a command's use
; Corrupts: F, DE
dos_scratch_fcb:
            ld   de,DOS_RECORD
            jump dos_fcb_at

; dos_disc: |DISC, |DISC.IN and |DISC.OUT. dos_redirect is the first, for this ROM's own use.
dos_disc:   call dos_plain_command
dos_redirect:
            ld   bc,DOS_JUMP_BYTES
            ld   hl,CAS_IN_OPEN
            jr   dos_to_disc
dos_disc_in:
            call dos_plain_command
            ld   hl,CAS_CATALOG
            ld   c,3
            call dos_to_disc
            ld   hl,CAS_IN_OPEN
            ld   c,CAS_OUT_OPEN-CAS_IN_OPEN
            jr   dos_to_disc
dos_disc_out:
            call dos_plain_command
            ld   hl,CAS_OUT_OPEN
            ld   c,CAS_CATALOG-CAS_OUT_OPEN
            ; falls through

; dos_to_disc: point C bytes of entries, from HL on, at dos_entry.
; Out:      cy
; Corrupts: AF, C, DE, HL
dos_to_disc:
            ex   de,hl
            dos_address DOS_FAR_ENTRY
            ex   de,hl
.entry:     ld   (hl),DOS_RST_3
            inc  hl
            ld   (hl),e
            inc  hl
            ld   (hl),d
            inc  hl
            dec  c
            dec  c
            dec  c
            jr   nz,.entry
            scf
            ret

; dos_tape: |TAPE, |TAPE.IN and |TAPE.OUT. dos_undo_redirect is the first, for this ROM's own use.
dos_tape:   call dos_plain_command
dos_undo_redirect:
            ld   de,CAS_IN_OPEN
            ld   c,DOS_JUMP_BYTES
            jr   dos_to_tape
dos_tape_in:
            call dos_plain_command
            ld   de,CAS_CATALOG
            ld   c,3
            call dos_to_tape
            ld   de,CAS_IN_OPEN
            ld   c,CAS_OUT_OPEN-CAS_IN_OPEN
            jr   dos_to_tape
dos_tape_out:
            call dos_plain_command
            ld   de,CAS_OUT_OPEN
            ld   c,CAS_CATALOG-CAS_OUT_OPEN
            ; falls through

; dos_to_tape: put back C bytes of entries, from DE on.
; Out:      cy
; Corrupts: F, BC, DE, HL
dos_to_tape:
            dos_address (DOS_TAPE_JUMPS-CAS_IN_OPEN) & &FFFF
            add  hl,de
            ld   b,0
            ldir
            scf
            ret

; dos_a: |A, |B and |DRIVE,letter. The default changes only if the disc can be read.
dos_a:      call dos_plain_command
            jr   dos_drive.select
dos_b:      call dos_plain_command
            inc  a
            jr   dos_drive.select
dos_drive:  call dos_command
            db   1
            call dos_string
            dec  b
            jump nz,dos_bad_command
            ld   a,(hl)
            call dos_upper
            call dos_drive_number
.select:    call dos_scratch_fcb
            ld   (ix+FCB_DRIVE),a
            call dos_log_in
            ld   a,(ix+FCB_DRIVE)
            ld   (iy+DOS_DRIVE),a
            scf
            ret

; dos_user: |USER,number.
dos_user:   call dos_command
            db   1
            ld   a,(ix+0)
            and  ~15
            or   (ix+1)
            jump nz,dos_bad_command
            ld   a,(ix+0)
            ld   (iy+DOS_USER),a
            scf
            ret

; dos_era: |ERA,pattern. A read-only file is named, and stays.
dos_era:    call dos_command
            db   1
            call dos_string
            call dos_scratch_fcb
            call dos_parse_pattern
            jump z,dos_bad_command
            call dos_log_in
            call dos_first_match
            jump nc,dos_not_found
.entry:     call dos_is_read_only
            call p,dos_erase_entry
            jp   p,.next
            ld   a,FCB_EXTENT
            call dos_entry_field
            ld   de,dos_read_only_text
            inc  hl
            call z,dos_name_message
.next:      call dos_next_match
            jr   c,.entry
            ld   (iy+DOS_MAP_VALID),0
            scf
            ret

; dos_ren: |REN,new,old.
dos_ren:    call dos_command
            db   2
            call dos_string         ; the old name
            push bc
            push hl
            call dos_string
            ld   de,DOS_RECORD+FCB_SIZE
            call dos_fcb_at
            call dos_parse_name
            pop  hl
            pop  bc
            push ix
            call dos_scratch_fcb
            call dos_parse_name
            ld   a,(ix+FCB_DRIVE)
            cp   (ix+FCB_SIZE+FCB_DRIVE)
            jump nz,dos_bad_command
            pop  ix
            call dos_log_in
            call dos_first_match
            jump c,dos_exists
            call dos_scratch_fcb
            call dos_first_match
            jump nc,dos_not_found
            call dos_is_read_only
            jp   m,dos_read_only
            dos_address DOS_RECORD+FCB_SIZE+FCB_USER
            call dos_rename_all
            scf
            ret
