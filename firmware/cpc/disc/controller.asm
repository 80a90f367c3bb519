; The uPD765. Follows: NEC's uPD765A data sheet. E = drive throughout.

FDC_STATUS      equ &FB7E           ; the data register is the next port

FDC_SPECIFY     equ &03
FDC_SENSE_DRIVE equ &04
FDC_RECALIBRATE equ &07
FDC_SENSE       equ &08
FDC_SEEK        equ &0F
FDC_WRITE       equ &45
FDC_READ_ID     equ &4A
FDC_FORMAT      equ &4D
FDC_READ        equ &66             ; skipping deleted sectors

FDC_EXECUTING   equ &20             ; in the main status
FDC_NOT_READY   equ &08             ; in ST0
FDC_FAULTS      equ &37             ; in ST1: all but the end of the cylinder, which every transfer reaches
FDC_PROTECTED   equ &02
FDC_ABNORMAL    equ &C0             ; in ST0
FDC_READY       equ &20             ; in ST3

FDC_ID_SECTOR   equ 5               ; among the results
FDC_THIS_TRACK  equ &FF             ; for a track: leave the head where it is

; fdc_delay: wait.
; In:       A = milliseconds
; Corrupts: AF
fdc_delay:  or   a
            ret  z
            push bc
.milli:     ld   b,245
.spin:      djnz .spin
            dec  a
            jr   nz,.milli
            pop  bc
            ret

; fdc_drain: sense interrupts until none is left.
; Corrupts: AF
fdc_drain:  call fdc_sense
            cp   &80
            jr   nz,fdc_drain
            ret

; fdc_sense: sense one interrupt, and note a change of disc.
; Out:      A = ST0, or &80 if there is none
; Corrupts: F
fdc_sense:  ld   a,FDC_SENSE
            call fdc_send
            ; falls through

; fdc_collect: read a command's results.
; Out:      A = the first
; Corrupts: F
fdc_collect:
            push bc
            push de
            push hl
            ld   hl,fdc_results
            ld   d,0
.next:      call fdc_ready
            jr   nc,.all
            inc  c
            in   a,(c)
            ld   (hl),a
            inc  hl
            inc  d
            ld   a,d
            cp   7
            jr   c,.next
.all:       ld   a,d
            ld   (fdc_result_count),a
            ld   a,(fdc_results)
            cp   &C0
            jr   c,.out
            ld   (fdc_changed),a
.out:       pop  hl
            pop  de
            pop  bc
            ret

; fdc_finish_command: read a command's results, and judge them.
; Out:      cy and A = 0 after a normal end; nc after any other, the end of the cylinder included
; Corrupts: AF
fdc_finish_command:
            call fdc_collect
            and  FDC_ABNORMAL
            ret  nz
            scf
            ret

; fdc_fault: sum up the results that were last read.
; Out:      A = the bits of ST0 and ST1 that make an error's code; z if there are none
; Corrupts: F
fdc_fault:  push hl
            ld   hl,(fdc_results)
            ld   a,l
            cp   FDC_ABNORMAL
            jr   c,.steady
            or   FDC_NOT_READY              ; the disc went while the command ran
.steady:    and  FDC_NOT_READY
            ld   l,a
            ld   a,h
            and  FDC_FAULTS
            or   l
            pop  hl
            ret

; fdc_ready: wait for the data register.
; Out:      BC = FDC_STATUS; cy if the controller has a byte to give
; Corrupts: A
fdc_ready:  ld   bc,FDC_STATUS
.wait:      in   a,(c)
            add  a,a
            jr   nc,.wait
            add  a,a
            ret

; fdc_send: send A, first dropping any results that a program has left unread.
; Corrupts: nothing
fdc_send:   push bc
            push af
.wait:      call fdc_ready
            inc  c
            jr   nc,.send
            in   a,(c)
            jr   .wait
.send:      pop  af
            out  (c),a
            ld   b,3                ; the status takes up to 24 us to follow
.settle:    djnz .settle
            pop  bc
            ret

; fdc_begin: send the command in A and the drive.
; Corrupts: A
fdc_begin:  call fdc_send
            ld   a,e
            jr   fdc_send

; fdc_seek: move the head, first finding track 0 if need be.
; In:       D = track, IX = the drive's parameters
; Out:      nc if the drive is not ready
; Corrupts: A
fdc_seek:   ld   a,(ix+DPB_ALIGNED)
            or   a
            jr   nz,.aligned
            call .home
            call c,.home            ; one command takes only 77 steps
            ret  nc
            ld   (ix+DPB_ALIGNED),&FF
            ld   (ix+DPB_TRACK),&FF
.aligned:   ld   a,FDC_SEEK         ; even to the same track: a program may have moved the head itself
            call fdc_begin
            ld   a,d
            call fdc_send
            call .wait
            ret  nc
            ld   a,d
            cp   (ix+DPB_TRACK)
            ld   (ix+DPB_TRACK),a
            ld   a,(fdc_settle_time)
            call nz,fdc_delay
            scf
            ret
.home:      ld   a,FDC_RECALIBRATE
            call fdc_begin
.wait:      call fdc_sense
            xor  e
            and  &23
            cp   &20                ; the end of this drive's seek
            jr   nz,.wait
            ld   a,(fdc_results)
            and  FDC_NOT_READY
            ret  nz
            scf
            ret

; fdc_attempt: try fdc_command once on track D.
; In:       IX = the drive's parameters
; Out:      cy; or nc and A = error
; Corrupts: BC, HL
fdc_attempt:
            call fdc_wake
            ld   a,d
            add  a,256-FDC_THIS_TRACK
            call nc,fdc_seek
            ld   a,DOS_DRIVE_ERROR|FDC_NOT_READY
            ret  nc
            call fdc_drain
            ld   hl,(fdc_changed)
            assert fdc_guard == fdc_changed+1,"these are read as a pair"
            ld   a,h
            or   a
            jr   z,.go
            ld   a,l
            or   a
            ld   a,DOS_CHANGED
            ret  nz
.go:        ld   a,(fdc_command)
            cp   FDC_SEEK
            scf
            ret  z
            ld   hl,(fdc_buffer)
            di
            call fdc_begin
            ld   a,(fdc_command)
            cp   FDC_READ_ID
            call nz,fdc_transfer
            ei
            call fdc_collect
            call fdc_fault
            scf
            ret  z
            or   DOS_DRIVE_ERROR
            ret

; fdc_transfer: send the rest of the command in A, and move its data. A byte comes every 32 us.
; In:       D = track, HL = buffer, IX = the drive's parameters; interrupts off
; Corrupts: AF, BC, HL
fdc_transfer:
            ld   b,a
            cp   FDC_FORMAT
            jr   z,.format
            ld   a,d
            call fdc_send
            xor  a                  ; head
            call fdc_send
            ld   a,(fdc_sector)
            ld   c,a
            call fdc_send
            ld   a,(ix+DPB_SIZE_CODE)
            call fdc_send
            ld   a,c                ; it is also the last
            call fdc_send
            ld   a,(ix+DPB_GAP)
            call fdc_send
            ld   a,&FF
            call fdc_send
            ld   a,b
            cp   FDC_READ
            jr   nz,.write
            ld   bc,FDC_STATUS
            jr   fdc_take_data
.format:    ld   a,(ix+DPB_SIZE_CODE)
            call fdc_send
            ld   a,(ix+DPB_SECTORS)
            call fdc_send
            ld   a,(ix+DPB_FORMAT_GAP)
            call fdc_send
            ld   a,(ix+DPB_FILLER)
            call fdc_send
.write:     ld   bc,FDC_STATUS
.give:      in   a,(c)
            jp   p,.give
            and  FDC_EXECUTING
            ret  z
            ld   a,(hl)
            inc  c
            out  (c),a
            dec  c
            inc  hl
            jp   .give

; fdc_take_data: store what the controller gives, until its execution phase ends.
; In:       HL = buffer, BC = FDC_STATUS; interrupts off
; Out:      HL = just past the last byte
; Corrupts: AF
fdc_take_data:
            in   a,(c)
            jp   p,fdc_take_data
            and  FDC_EXECUTING
            ret  z
            inc  c
            in   a,(c)
            dec  c
            ld   (hl),a
            inc  hl
            jp   fdc_take_data
