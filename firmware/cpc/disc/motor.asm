; The drives' motors, which start and stop together.
;
; Loaders that have thrown the kernel out (Prince of Persia, Captain Blood) still read sectors. They replace KL ADD TICKER
; and KL DEL TICKER, and turn fdc_motor over themselves when the time is up. So the sector commands call no other entry,
; take no restart, and have one ticker, whose event does just that.

FDC_EVENT_CLASS equ &80             ; asynchronous, at a far address
FDC_READY_POLLS equ 35              ; of 20 ms: a drive needs 0.55 s

; fdc_prepare_ticker: set up the ticker's event, once and for all.
; Corrupts: AF, BC, DE, HL
fdc_prepare_ticker:
            call KL_CURR_SELECTION
            ld   c,a
            ld   b,FDC_EVENT_CLASS
            ld   de,fdc_time_is_up
            ld   hl,fdc_event
            jp   KL_INIT_EVENT

; fdc_time_is_up: motors that were starting are now up to speed, and motors that were running on stop.
; Corrupts: AF, BC, DE, HL
fdc_time_is_up:
            ld   a,(fdc_motor)
            or   a
            jr   nz,fdc_stop
fdc_up_to_speed:
            ld   a,&FF
            ld   (fdc_motor),a
            ; falls through

; fdc_cancel_ticker: take the ticker out of the kernel's list.
; Corrupts: AF, DE, HL
fdc_cancel_ticker:
            ld   hl,fdc_ticker
            jp   KL_DEL_TICKER

; fdc_stop: stop the motors.
; Corrupts: AF, BC, DE, HL
fdc_stop:   xor  a
            ld   (fdc_motor),a
            ld   bc,IO_DISC_MOTOR
            out  (c),a
            jr   fdc_cancel_ticker

; fdc_set_ticker: have fdc_time_is_up run once.
; In:       DE = when, in 1/50 s
; Corrupts: AF, BC, DE, HL
fdc_set_ticker:
            ld   bc,0
            ld   hl,fdc_event+2
            ld   (hl),b                     ; a kick that KL CHOKE OFF dropped would still be counted
            ld   hl,fdc_ticker
            jp   KL_ADD_TICKER

; fdc_spin_up: start the motors if need be, and keep them running until fdc_rest.
; Corrupts: nothing
fdc_spin_up:
            push af
            push bc
            push de
            push hl
            call fdc_cancel_ticker
            ld   bc,IO_DISC_MOTOR
            ld   a,1
            out  (c),a
            ld   a,(fdc_motor)
            or   a
            call z,fdc_await_start
            call fdc_await_ready
            jr   fdc_rest.out

; fdc_await_start: let fdc_start_time pass. If no interrupt comes to say so, half as long again will do.
; Corrupts: AF, BC, DE, HL
fdc_await_start:
            ld   a,&FF
            ld   (fdc_changed),a
            ld   de,(fdc_start_time)
            push de
            call fdc_set_ticker
            pop  de
            ei
.tick:      ld   a,d
            or   e
            jr   z,fdc_up_to_speed
            dec  de
            ld   b,30
.look:      ld   a,(fdc_motor)
            or   a
            ret  nz
            inc  a
            call fdc_delay
            djnz .look
            jr   .tick

; fdc_await_ready: wait a while for either drive to be ready. fdc_motor is not proof of that: a program may have set it by
; hand, or too short a start time, and MC START PROGRAM stops the motors behind its back.
; Corrupts: AF, BC, DE
fdc_await_ready:
            ld   d,2*FDC_READY_POLLS
            ld   e,0
.drive:     ld   a,FDC_SENSE_DRIVE
            call fdc_begin
            call fdc_ready
            inc  c
            in   a,(c)
            and  FDC_READY
            ret  nz
            ld   a,e
            xor  1
            ld   e,a
            ld   a,20
            call z,fdc_delay                ; both have been asked
            dec  d
            jr   nz,.drive
            ret

; fdc_wake: have the motors up to speed and the controller's news read.
; Corrupts: AF
fdc_wake:   call fdc_spin_up
            jump fdc_drain

; fdc_rest: let the motors run on for a while, unless they have stopped.
; Corrupts: nothing
fdc_rest:   push af
            push bc
            push de
            push hl
            ld   de,(fdc_run_on_time)
            ld   a,(fdc_motor)
            or   a
            call nz,fdc_set_ticker
.out:       pop  hl
            pop  de
            pop  bc
            pop  af
            ret

; fdc_hold_motor: run the rest of the caller with the motors on, for a loader that makes up its own commands.
; Out:      SP is 8 lower. When the caller returns, its own caller gets BC and DE as they were here; with carry also HL, and
;           A = 0; without, HL = fdc_result_count and A = error
; Corrupts: nothing
fdc_hold_motor:
            call fdc_spin_up
            ex   (sp),hl
            ld   (fdc_way_back),hl
            pop  hl
            push bc
            push de
            push hl
            call .go_back
            call fdc_rest
            pop  hl
            pop  de
            pop  bc
            ld   a,0
            ret  c
            ld   hl,fdc_result_count
            call fdc_fault
            or   DOS_DRIVE_ERROR
            ret
.go_back:   push hl
            ld   hl,(fdc_way_back)
            ex   (sp),hl
            ret
