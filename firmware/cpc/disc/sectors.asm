; The commands &81 to &89, on which the files are built too. They need no workspace pointer.

; fdc_start: give both drives the SYSTEM format, and set the retries and the timings.
; In:       HL = room for both drives' parameters
; Corrupts: AF, BC, DE, HL
fdc_start:  ld   (fdc_dpb),hl
            ld   bc,2*DPB_SPACING
            call dos_clear
            ld   a,16
            ld   (fdc_retries),a
            ld   e,1
            call .select
            ld   e,0
            call .select
            ld   hl,.timings
            jr   fdc_set_timings
.select:    ld   a,&41
            jr   fdc_select_format
.timings:   dw   50,250
            db   175,15,12,1,3

; fdc_set_messages: command &81.
; In:       A = 0 for messages, &FF for none
; Out:      A = the old value
; Corrupts: HL
fdc_set_messages:
            ld   hl,fdc_quiet
            jr   fdc_set_retries.swap

; fdc_set_retries: command &89.
; In:       A = attempts at each sector
; Out:      A = the old value
; Corrupts: HL
fdc_set_retries:
            ld   hl,fdc_retries
.swap:      push bc
            ld   b,(hl)
            ld   (hl),a
            ld   a,b
            pop  bc
            ret

; fdc_set_timings: command &82.
; In:       HL = 7 bytes as from fdc_start_time on, the head unload time, and the head load byte
; Corrupts: AF, BC, DE, HL
fdc_set_timings:
            ld   de,fdc_start_time
            ld   bc,7
            ldir
            ld   a,FDC_SPECIFY
            call fdc_send
            ld   a,(fdc_step_time)  ; the controller wants 16 less half of it, in the high four bits
            inc  a
            and  &1E
            neg
            add  a,a
            add  a,a
            add  a,a
            or   (hl)
            call fdc_send
            inc  hl
            ld   a,(hl)
            jp   fdc_send

; fdc_select_format: command &83.
; In:       A = a sector number of the format, E = drive
; Corrupts: AF, BC, DE, HL
fdc_select_format:
            push ix
            call fdc_parameters
            push ix
            pop  de
            ld   hl,.data
            ld   bc,DPB_FIRST
            ldir
            ld   hl,fdc_system_sectors
            ld   c,DPB_TRACK-DPB_FIRST
            ldir
            and  &C0
            jp   po,.unlike                 ; one bit of the two
            jr   z,.ibm
            ld   (ix+DPB_FIRST),&C1
            jr   .out
.unlike:    jp   m,.ibm
            ld   (ix+DPB_RESERVED),2        ; SYSTEM
            ld   (ix+DPB_LAST_BLOCK),170
            jr   .out
.ibm:       ld   (ix+DPB_RECORDS),32
            ld   (ix+DPB_LAST_BLOCK),155
            inc  (ix+DPB_RESERVED)
            ld   (ix+DPB_FIRST),1
            dec  (ix+DPB_SECTORS)
            ld   (ix+DPB_FORMAT_GAP),&50
.out:       pop  ix
            ret
.data:      dw   36                         ; the DATA format, in CP/M's terms: records on a track
            db   3,7,0                      ; blocks of 1K
            dw   179,63                     ; last block and directory entry
            db   &C0,0                      ; the directory's blocks
            dw   16,0                       ; checked records, reserved tracks

; fdc_parameters: find a drive's parameters.
; In:       E = drive
; Out:      IX = its parameters
; Corrupts: F
fdc_parameters:
            ld   ix,(fdc_dpb)
            bit  0,e
            ret  z
            push de
            ld   de,DPB_SPACING
            add  ix,de
            pop  de
            ret

; fdc_drive_status: command &88.
; In:       A = drive
; Out:      cy, A = status register 3
; Corrupts: F
fdc_drive_status:
            push de
            ld   e,a
            call fdc_wake
            ld   a,(fdc_changed)
            push af
            ld   a,FDC_SENSE_DRIVE
            call fdc_begin
            call fdc_collect
            ld   e,a
            pop  af
            ld   (fdc_changed),a    ; this status is no ST0
            ld   a,e
            pop  de
            scf
            jump fdc_rest

; fdc_read_id: read the next sector's ID into fdc_results. The head stays, so calls in a row see sectors in a row.
; In:       E = drive
; Out:      as for &84
; Corrupts: AF
fdc_read_id:
            push de
            ld   d,FDC_THIS_TRACK
            ld   a,FDC_READ_ID
            call fdc_run
            pop  de
            ret

; fdc_read_sector: command &84 to &87.
; In:       E = drive, D = track, C = sector, HL = buffer (to format: four bytes of ID for each sector)
; Out:      cy and A = 0; or nc, A = error and HL = the controller's results after their count
; Corrupts: F
fdc_read_sector:
            ld   a,FDC_READ
            jr   fdc_run
fdc_write_sector:
            ld   a,FDC_WRITE
            jr   fdc_run
fdc_format_track:
            ld   a,FDC_FORMAT
            jr   fdc_run
fdc_move_head:
            ld   a,FDC_SEEK
            ; falls through

; fdc_run: the same for the command in A, with retries and then the question to the user.
; Corrupts: F
fdc_run:    ld   (fdc_command),a
            ld   a,c
            ld   (fdc_sector),a
            ld   (fdc_buffer),hl
            push ix
            push bc
            call fdc_parameters
.again:     ld   a,(fdc_retries)
            ld   b,a
.attempt:   push bc
            call fdc_attempt
            pop  bc
            jr   c,.failed_or_done
            cp   DOS_CHANGED
            jr   z,.failed_or_done
            ld   c,a
            and  FDC_NOT_READY|FDC_PROTECTED
            jr   nz,.hopeless
            ld   a,b
            and  3
            jr   nz,.same_place
            ld   (ix+DPB_ALIGNED),a ; the head may be on the wrong track
.same_place:
            djnz .attempt
.hopeless:  ld   a,c
            call fdc_rest
            call fdc_ask
            jr   z,.again
.failed_or_done:
            call fdc_rest
            pop  bc
            pop  ix
            ld   hl,fdc_result_count
            ret  nc
            ld   hl,(fdc_buffer)
            ld   a,0
            ret

; fdc_ask: unless messages are off, report a drive error and ask what to do.
; In:       A = error, E = drive
; Out:      z to retry; else cy to ignore it, or nc and A = error
; Corrupts: BC, HL
fdc_ask:    ld   c,a
            ld   a,(fdc_quiet)
            or   a
            ld   a,c
            ret  nz
            ld   hl,dos_missing
            and  FDC_NOT_READY
            jr   nz,.tell
            ld   hl,dos_protected
            bit  1,c
            jr   nz,.tell
            ld   hl,dos_read_fail
            ld   a,(fdc_command)
            cp   FDC_WRITE
            jr   z,.writing
            cp   FDC_FORMAT
            jr   nz,.tell
.writing:   ld   hl,dos_write_fail
.tell:      call dos_drive_message
            ld   hl,dos_question
            call dos_print
.flush:     call KM_READ_KEY
            jr   c,.flush
            call TXT_CUR_ON
.key:       call KM_WAIT_CHAR
            call dos_upper
            cp   'R'
            jr   z,.answer
            cp   'I'
            jr   z,.answer
            cp   'C'
            jr   z,.answer
            cp   CAS_ESCAPE_CHAR
            jr   nz,.key
            ld   a,'C'
.answer:    ld   b,a
            call TXT_CUR_OFF
            call TXT_OUTPUT
            call dos_new_line
            ld   a,b
            cp   'R'
            ret  z
            cp   'C'
            scf
            ret  nz
            ld   a,c
            or   DOS_REPORTED
            ret
