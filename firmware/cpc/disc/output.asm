; The output stream. A file is written as name.$$$, and gets its name only when it is whole.
; The entries keep the contracts of the cassette's.

; dos_out_open: CAS OUT OPEN, to disc. Nothing is written yet, since listings open a file just to reserve the buffer.
dos_out_open:
            ld   a,(iy+DOS_OUT_STATE)
            or   a
            jump nz,dos_wrong_state
            dos_put DOS_OUT_BUFFER,d,e
            dos_put DOS_OUT_NEXT,d,e
            call dos_output_fcb
            call dos_parse_name
            call dos_log_in
            dos_address DOS_OUT_HEADER
            push hl
            call dos_make_header    ; which keeps the real name
            ld   hl,dos_unfinished
            call dos_set_extension
            pop  hl
            xor  a
            ld   (iy+DOS_FIRST_BLOCK),a
            ld   (iy+DOS_MAP_VALID),a
            ld   (iy+DOS_OUT_STATE),CAS_OPENED
            jump dos_done

; dos_output_fcb: point at the output file.
; Out:      IX = the output file's FCB
; Corrupts: F, DE
dos_output_fcb:
            ld   de,DOS_OUT_FCB
            jump dos_fcb_at

; CAS OUT CHAR, to disc.
; In:       A = character
; Out:      cy; or nc, A = error
; Corrupts: AF, IX
dos_out_char:
            push bc
            push de
            push hl
            ld   b,a
            ld   a,(iy+DOS_OUT_STATE)
            ld   c,CAS_BY_CHAR
            call dos_use
            jr   nc,.out
            ld   (iy+DOS_OUT_STATE),c
            push bc
            bit  3,(iy+DOS_OUT_HEADER+CAS_COUNT+1)
            assert DOS_BUFFER_SIZE == 1 << 8+3,"bit 3 no longer shows a full buffer"
            ld   ix,dos_write_buffer
            call nz,dos_write_or_abandon
            pop  bc
            jr   nc,.out
            dos_get h,l,DOS_OUT_NEXT
            ld   (hl),b
            inc  hl
            dos_put DOS_OUT_NEXT,h,l
            inc  (iy+DOS_OUT_HEADER+CAS_COUNT)
            jr   nz,.stored
            inc  (iy+DOS_OUT_HEADER+CAS_COUNT+1)
.stored:    call dos_done
.out:       pop  hl
            pop  de
            pop  bc
            ret

; dos_out_direct: CAS OUT DIRECT, to disc.
dos_out_direct:
            push af
            push bc
            ld   a,(iy+DOS_OUT_STATE)
            ld   c,CAS_DIRECT
            call dos_use
            pop  bc
            jr   c,.claimed
            pop  bc
            ret
.claimed:   pop  af
            ld   (iy+DOS_OUT_STATE),CAS_DIRECT
            ld   (iy+DOS_OUT_HEADER+CAS_TYPE),a
            dos_put DOS_OUT_HEADER+CAS_ADDRESS,h,l
            dos_put DOS_OUT_HEADER+CAS_ENTRY,b,c
            ld   ix,dos_write_data
            ; falls through

; dos_write_or_abandon: call the routine at IX. If it fails the stream is closed, and name.$$$ stays as it is.
; Corrupts: what the routine does
dos_write_or_abandon:
            call dos_catch
            ret  c
            ld   (iy+DOS_OUT_STATE),CAS_CLOSED
            ret

; dos_out_close: CAS OUT CLOSE and CAS OUT ABANDON, for a disc.
dos_out_close:
            ld   a,(iy+DOS_OUT_STATE)
            or   a
            jump z,dos_wrong_state
            cp   CAS_OPENED
            jr   z,dos_out_abandon  ; nothing written, no file
            cp   CAS_BY_CHAR
            jr   nz,.finish
            call dos_is_text
            ld   a,DOS_END_MARK
            scf
            call z,dos_out_char
            ld   ix,dos_write_buffer
            call c,dos_write_or_abandon
            ret  nc
.finish:    ld   ix,dos_finish_file
            call dos_write_or_abandon
            ret  nc
dos_out_abandon:
            ld   (iy+DOS_OUT_STATE),CAS_CLOSED
            jump dos_done

; dos_is_text: test the output file's type.
; Out:      z if the output file has no header
; Corrupts: A
dos_is_text:
            ld   a,(iy+DOS_OUT_HEADER+CAS_TYPE)
            and  &0F
            cp   CAS_ASCII & 15
            ret

; dos_write_buffer: write the characters that have been gathered.
; Out:      cy nz
; Corrupts: AF, BC, DE, HL, IX
dos_write_buffer:
            dos_get h,l,DOS_OUT_BUFFER
            dos_put DOS_OUT_NEXT,h,l
            dos_get d,e,DOS_OUT_HEADER+CAS_COUNT
            ; falls through

; dos_write_data: the same for DE bytes at HL, after the header if they are the first.
dos_write_data:
            push hl
            push de
            dos_get h,l,DOS_OUT_HEADER+DOS_LONG_LENGTH
            add  hl,de
            jr   nc,.counted
            inc  (iy+DOS_OUT_HEADER+DOS_LONG_LENGTH+2)
.counted:   dos_put DOS_OUT_HEADER+DOS_LONG_LENGTH,h,l
            dos_put DOS_OUT_HEADER+CAS_LENGTH,h,l
            ld   de,0
            dos_put DOS_OUT_HEADER+CAS_COUNT,d,e
            call dos_resume
            ld   a,(iy+DOS_FIRST_BLOCK)
            or   a
            jr   nz,.data
            call dos_is_text
            jr   z,.data
            call dos_seal_header
            ld   c,DOS_HEADER_SIZE
            xor  a
            call dos_write_record
.data:      ld   a,(iy+DOS_OUT_STATE)
            cp   CAS_DIRECT
            jr   nz,.clear
            ld   a,(iy+DOS_OUT_HEADER+CAS_TYPE)
            ld   (dos_scrambled),a
.clear:     pop  de
            pop  hl
.record:    call dos_take_record
            jr   z,.written
            push de
            ld   a,DOS_END_MARK
            call dos_write_record
            pop  de
            jr   .record
.written:   call dos_flush
            call dos_forget
            jump dos_done

; dos_seal_header: complete the output header's name and sum.
; Out:      HL = the header
; Corrupts: AF, BC, DE
dos_seal_header:
            ld   a,(iy+DOS_OUT_FCB+FCB_HAS_TYPE)
            or   a
            jr   nz,.named
            dos_address DOS_OUT_HEADER+FCB_TYPE-FCB_USER
            ex   de,hl
            ld   a,(iy+DOS_OUT_HEADER+CAS_TYPE)
            and  &0E
            ld   hl,dos_bas
            jr   z,.extend
            cp   2
            jr   nz,.named
            ld   hl,dos_bin
.extend:    ld   bc,3
            ldir
.named:     dos_address DOS_OUT_HEADER
            push hl
            call dos_header_sum
            ld   (hl),e
            inc  hl
            ld   (hl),d
            pop  hl
            ret

; dos_resume: get ready to write. If the drive has stopped since the last time, the disc may be another, or a saved state
; may have been restored; so the map is built again, and must still have room for what has been written.
; Out:      IX = the output file's FCB
; Corrupts: AF, BC, DE, HL
dos_resume: call dos_output_fcb
.protected: ld   a,(ix+FCB_DRIVE)
            ld   e,a
            call fdc_drive_status
            and  &60
            cp   &60                ; ready and write-protected
            jr   nz,.writable
            ld   a,DOS_DRIVE_ERROR|FDC_PROTECTED
            call fdc_ask
            jr   z,.protected
            jump nc,dos_throw
.writable:  call dos_catch_up
            ld   a,(iy+DOS_MAP_VALID)
            or   a
            ret  nz
            or   (iy+DOS_FIRST_BLOCK)
            jr   nz,.begun
            call dos_log_in
            call dos_erase_all
            ld   (iy+DOS_SUM),0
.begun:     call dos_build_map
            ld   c,(iy+DOS_SUM)
            ld   (iy+DOS_SUM),a
            cp   c
            jr   z,.same_sum
            ld   a,c
            or   a
            jr   nz,.changed
.same_sum:  ld   a,FCB_BLOCKS
            call dos_field
            ld   b,16
.block:     ld   a,(hl)
            inc  hl
            or   a
            call nz,dos_mark
            jr   nz,.changed
            djnz .block
            dec  (ix+FCB_EXTENT)
            scf
            call p,dos_find_extent
            inc  (ix+FCB_EXTENT)
            ld   (iy+DOS_MAP_VALID),&FF
            ret  c
.changed:   ld   a,DOS_CHANGED
            jump dos_throw

; dos_write_record: add a record to the file, with a new block or extent if need be.
; In:       HL = data, C = how many bytes (1 to 128), A = what to pad them with
; Out:      HL = just past them
; Corrupts: AF, BC, DE
dos_write_record:
            push af
            push hl
            push bc
            bit  7,(ix+FCB_NEXT)
            call nz,dos_write_extent
            call dos_block_slot
            ld   a,(hl)
            or   a
            jr   nz,.has_block
            call dos_allocate
            jump nc,dos_disc_full
            ld   (hl),a
            inc  (iy+DOS_FIRST_BLOCK)
            dec  (iy+DOS_FIRST_BLOCK)
            jr   nz,.has_block
            ld   (iy+DOS_FIRST_BLOCK),a
.has_block: call dos_sector_of
            ld   a,(ix+FCB_NEXT)
            and  3
            push af
            call z,dos_claim
            pop  af
            call nz,dos_load
            call dos_make_dirty
            call dos_next_record
            pop  bc
            ex   de,hl
            pop  hl
            pop  af
            push de
            push af
            ld   a,DOS_RECORD_SIZE+1
            sub  c
            ld   b,0
            push af
            call KL_LDIR
            pop  bc
            pop  af
            jr   .padded
.pad:       ld   (de),a
            inc  de
.padded:    djnz .pad
            ex   (sp),hl
            call dos_scramble
            pop  hl
            ret

; dos_write_extent: put the FCB in the directory, and start its next extent.
; Corrupts: AF, BC, DE, HL
dos_write_extent:
            ld   a,(ix+FCB_NEXT)
            ld   (ix+FCB_RECORDS),a
            call dos_rewind
.search:    call dos_next_entry
            jump nc,dos_directory_full
            ld   a,(hl)
            cp   DOS_FREE_ENTRY
            jr   nz,.search
            push hl
            ld   a,FCB_USER
            call dos_field
            pop  de
            ld   bc,DOS_ENTRY_SIZE
            ldir
            call dos_entry_changed
            inc  (ix+FCB_EXTENT)
            ld   a,FCB_RECORDS
            call dos_field
            ld   bc,FCB_NEXT+1-FCB_RECORDS
            jump dos_clear

; dos_finish_file: write the last extent; the old file becomes name.BAK, and the new one takes its name.
; Out:      cy
; Corrupts: AF, BC, DE, HL, IX
dos_finish_file:
            call dos_resume
            call dos_seal_header
            call dos_is_text
            call nz,dos_rewrite_header
            call dos_write_extent
            call dos_flush

            ld   de,DOS_RECORD+FCB_SIZE
            call .final_name
            ld   hl,dos_bak
            call dos_set_extension
            ld   de,DOS_RECORD
            call .final_name
            dos_address DOS_OUT_FCB+FCB_USER
            call dos_matches
            scf
            ret  z                  ; name.$$$ was asked for
            call dos_first_match
            call c,dos_keep_backup
            call dos_output_fcb
            dos_address DOS_OUT_HEADER
            call dos_rename_all
            scf
            ret

; Makes an FCB, in field DE, with the name that the file is to have.
.final_name:
            call dos_fcb_at
            ld   a,(iy+DOS_OUT_FCB+FCB_DRIVE)
            ld   (ix+FCB_DRIVE),a
            push ix
            pop  de
            inc  de
            dos_address DOS_OUT_HEADER
            ld   bc,12
            ldir
            ret

; dos_keep_backup: get an old file out of the way.
; In:       HL = an entry of it; IX = its FCB, followed by its backup's
; Corrupts: AF, BC, DE, HL, IX
dos_keep_backup:
            call dos_is_read_only
            jp   p,.writable
            call dos_output_fcb
            call dos_erase_all
            ld   de,DOS_RECORD
            call dos_fcb_at
            jump dos_read_only
.writable:  dos_address DOS_RECORD+FCB_SIZE+FCB_USER
            call dos_matches
            jump z,dos_erase_all    ; a backup has no backup
            push hl
            push ix
            ld   de,FCB_SIZE
            add  ix,de
            call dos_erase_all
            pop  ix
            pop  hl
            jump dos_rename_all

; dos_rewrite_header: a file that was written by character has its length only now, and copiers put the true load address in
; the header after CAS OUT DIRECT.
; Corrupts: AF, BC, DE, HL
dos_rewrite_header:
            dos_address DOS_OUT_HEADER
            push hl
            ld   e,(iy+DOS_FIRST_BLOCK)
            ld   d,0
            sla  e
            rl   d
            call dos_load
            dos_address DOS_SECTOR
            pop  de
            ex   de,hl
            ld   bc,DOS_HEADER_SIZE
            ldir
            jump dos_make_dirty
