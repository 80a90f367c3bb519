; The input stream. The entries keep the contracts of the cassette's.

; dos_in_open: CAS IN OPEN, from disc. A name with no dot is tried as it is, then with .BAS and .BIN.
dos_in_open:
            ld   a,(iy+DOS_IN_STATE)
            or   a
            jump nz,dos_wrong_state
            dos_put DOS_IN_BUFFER,d,e
            call dos_input_fcb
            call dos_parse_name
            call dos_log_in
            call dos_open_extent
            jr   c,.found
            ld   a,(ix+FCB_HAS_TYPE)
            or   a
            jr   nz,.missing
            ld   hl,dos_bas
            call .try
            ld   hl,dos_bin
            call nc,.try
            jr   c,.found
            ld   hl,dos_none
            call dos_set_extension
.missing:   jump dos_not_found
.try:       call dos_set_extension
            jump dos_open_extent

.found:     dos_address DOS_RECORD
            push hl
            ld   c,DOS_RECORD_SIZE
            call dos_read_record
            pop  hl
            jr   nc,.ascii
            push hl
            call dos_header_sum
            ld   a,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            or   a
            sbc  hl,de
            pop  de
            jr   nz,.ascii
            dos_address DOS_IN_HEADER
            ex   de,hl
            ld   bc,DOS_HEADER_SIZE
            ldir
            jr   .open
.ascii:     ld   (ix+FCB_NEXT),0
            dos_address DOS_IN_HEADER
            call dos_make_header
            dos_get d,e,DOS_IN_BUFFER
            dos_put DOS_IN_HEADER+CAS_ADDRESS,d,e
            dec  (iy+DOS_IN_HEADER+DOS_LONG_LENGTH+2)   ; longer than any disc
.open:      ld   (iy+DOS_IN_STATE),CAS_OPENED
            ld   de,0
            dos_put DOS_IN_HEADER+CAS_COUNT,d,e
            dos_address DOS_IN_HEADER
            dos_get d,e,DOS_IN_HEADER+CAS_ADDRESS
            dos_get b,c,DOS_IN_HEADER+CAS_LENGTH
            call dos_done
            ld   a,(iy+DOS_IN_HEADER+CAS_TYPE)
            ret

; dos_input_fcb: point at the input file.
; Out:      IX = the input file's FCB
; Corrupts: F, DE
dos_input_fcb:
            ld   de,DOS_IN_FCB
            ; falls through

; dos_fcb_at: point at an FCB in the workspace.
; In:       DE = a field of the workspace
; Out:      IX = its address
; Corrupts: F
dos_fcb_at: push iy
            pop  ix
            add  ix,de
            ret

; dos_make_header: make at HL the header of an ASCII file with the FCB's name.
; Corrupts: AF, BC, DE, HL
dos_make_header:
            push hl
            ld   bc,DOS_HEADER_SIZE
            call dos_clear
            ld   a,FCB_USER
            call dos_field
            pop  de
            ld   bc,12
            ldir
            ld   hl,CAS_TYPE-12
            add  hl,de
            ld   (hl),CAS_ASCII
            ret

; dos_header_sum: add up a file's header.
; In:       HL = header
; Out:      DE = its sum, HL = where that belongs
; Corrupts: AF, B
dos_header_sum:
            ld   de,0
            ld   b,DOS_CHECKSUM
.next:      ld   a,(hl)
            inc  hl
            add  a,e
            ld   e,a
            adc  a,d
            sub  e
            ld   d,a
            djnz .next
            ret

; dos_open_extent: fill the FCB from the directory.
; Out:      cy; nc if its extent is not there
; Corrupts: AF, BC, DE, HL
dos_open_extent:
            call dos_find_extent
            ret  nc
            ld   de,FCB_RECORDS-FCB_USER
            add  hl,de
            push hl
            ld   a,FCB_RECORDS
            call dos_field
            pop  de
            ex   de,hl
            ld   bc,FCB_NEXT-FCB_RECORDS
            ldir
            ld   (ix+FCB_NEXT),b
            scf
            ret

; dos_read_record: copy a record out of the file, opening its next extent if need be.
; In:       HL = where, C = how many bytes of the next record are wanted (1 to 128)
; Out:      cy, HL = just past them; or nc at the end of the file
; Corrupts: AF, BC, DE
dos_read_record:
            push hl
            push bc
            bit  7,(ix+FCB_NEXT)
            jr   z,.in_extent
            inc  (ix+FCB_EXTENT)
            call dos_open_extent
            jr   c,.in_extent
            dec  (ix+FCB_EXTENT)
.end:       pop  bc
            pop  hl
            or   a
            ret
.in_extent: ld   a,(ix+FCB_NEXT)
            cp   (ix+FCB_RECORDS)
            jr   nc,.end
            call dos_block_slot
            ld   a,(hl)
            or   a
            jr   z,.end
            call dos_sector_of
            call dos_load
            call dos_next_record
            pop  bc
            pop  de
            call dos_scramble
            push hl
            ld   b,0
            call KL_LDIR
            pop  hl
            call dos_scramble       ; back, as the cache must stay true
            ex   de,hl
            scf
            ret

; dos_in_close: CAS IN CLOSE and CAS IN ABANDON, for a disc.
dos_in_close:
            ld   a,(iy+DOS_IN_STATE)
            or   a
            jr   z,dos_wrong_state
dos_in_abandon:
            ld   (iy+DOS_IN_STATE),CAS_CLOSED
            jump dos_done

; dos_use: claim a stream for one way of working.
; In:       A = its state, C = CAS_BY_CHAR or CAS_DIRECT
; Out:      cy; or nc nz and A = error
; Corrupts: AF
dos_use:    cp   CAS_OPENED
            scf
            ret  z
            cp   CAS_BY_CHAR
            jr   nz,dos_wrong_state
            cp   c
            scf
            ret  z
dos_wrong_state:
            ld   a,DOS_WRONG_STATE
            or   a
            ret

; dos_in_direct: CAS IN DIRECT, from disc. The length is the header's long one, which loaders may set.
dos_in_direct:
            ld   a,(iy+DOS_IN_STATE)
            ld   c,CAS_DIRECT
            call dos_use
            ret  nc
            ld   (iy+DOS_IN_STATE),c
            call dos_input_fcb
            ld   a,(iy+DOS_IN_HEADER+CAS_TYPE)
            ld   (dos_scrambled),a
            dos_get d,e,DOS_IN_HEADER+DOS_LONG_LENGTH
            ld   a,(iy+DOS_IN_HEADER+DOS_LONG_LENGTH+2)
            or   a
            jr   z,.record
            ld   de,&FFFF
.record:    call dos_take_record
            jr   z,.loaded
            push de
            call dos_read_record
            pop  de
            jr   c,.record
.loaded:    xor  a
            ld   (dos_scrambled),a
            dos_get h,l,DOS_IN_HEADER+CAS_ENTRY
            jump dos_done

; dos_take_record: split a record off a length.
; In:       DE = bytes left
; Out:      C = how many of them go in one record, z if none; DE = the rest
; Corrupts: AF, B
dos_take_record:
            ld   bc,DOS_RECORD_SIZE
            ex   de,hl
            or   a
            sbc  hl,bc
            jr   nc,.taken
            add  hl,bc
            ld   c,l
            ld   l,h
.taken:     ex   de,hl
            ld   a,c
            or   a
            ret

; dos_test_eof: CAS TEST EOF and CAS RETURN, for a disc.
dos_test_eof:
            call dos_in_char
            ret  nc
            ; falls through

dos_in_return:
            push hl
            ld   hl,1
            call dos_step_back
            pop  hl
            ret

; dos_step_back: go back in the buffer by HL, which is 1 or -1.
; Corrupts: HL
dos_step_back:
            push af
            push de
            ex   de,hl
            dos_get h,l,DOS_IN_HEADER+CAS_COUNT
            add  hl,de
            dos_put DOS_IN_HEADER+CAS_COUNT,h,l
            dos_get h,l,DOS_IN_NEXT
            or   a
            sbc  hl,de
            dos_put DOS_IN_NEXT,h,l
            pop  de
            pop  af
            ret

; CAS IN CHAR, from disc.
; Out:      cy, A = character; or nc, A = error, which is DOS_END_MARK at that mark
; Corrupts: F, IX
dos_in_char:
            push bc
            push de
            push hl
            ld   a,(iy+DOS_IN_STATE)
            ld   c,CAS_BY_CHAR
            call dos_use
            jr   nc,.out
            ld   (iy+DOS_IN_STATE),c
            ld   a,(iy+DOS_IN_HEADER+CAS_COUNT)
            or   (iy+DOS_IN_HEADER+CAS_COUNT+1)
            scf
            ld   ix,dos_fill_buffer
            call z,dos_catch
            jr   nc,.out
            dos_get h,l,DOS_IN_NEXT
            rst  RAM_LAM
            ld   hl,-1
            call dos_step_back
            cp   DOS_END_MARK
            scf
            jr   nz,.out
            or   a
.out:       pop  hl
            pop  de
            pop  bc
            ret

; dos_fill_buffer: read up to 2K, and take it off the length in the header.
; Out:      cy; or nc nz and A = error at the end of the file
; Corrupts: AF, BC, DE, HL, IX
dos_fill_buffer:
            call dos_input_fcb
            ld   bc,DOS_BUFFER_SIZE
            dos_get h,l,DOS_IN_HEADER+DOS_LONG_LENGTH
            ld   a,(iy+DOS_IN_HEADER+DOS_LONG_LENGTH+2)
            or   a
            sbc  hl,bc
            sbc  a,c
            jr   nc,.full
            add  hl,bc
            ld   b,h
            ld   c,l
            xor  a
            ld   h,a
            ld   l,a
.full:      dos_put DOS_IN_HEADER+DOS_LONG_LENGTH,h,l
            ld   (iy+DOS_IN_HEADER+DOS_LONG_LENGTH+2),a
            ld   d,b
            ld   e,c
            dos_get h,l,DOS_IN_BUFFER
            dos_put DOS_IN_NEXT,h,l
            push hl
.record:    call dos_take_record
            jr   z,.filled
            push de
            call dos_read_record
            pop  de
            jr   c,.record
.filled:    pop  de
            or   a
            sbc  hl,de
            dos_put DOS_IN_HEADER+CAS_COUNT,h,l
            scf
            ret  nz
            ld   a,DOS_END_OF_FILE
            or   a
            ret
