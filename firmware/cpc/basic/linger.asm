; Lingering, for the delays of ../pace.asm. Its loops only count, so that an emulator can run them in one stride.

LINGER_CALL     equ 28                      ; what linger takes before its first step
LINGER_STEP     equ 4
LONG_STEP       equ 129

; pace: let some microseconds pass.
; Corrupts: nothing
            macro pace microseconds
            if   microseconds > 1000
            pace microseconds/2
            pace microseconds/2
            else
            call linger
            db   (microseconds-LINGER_CALL+LINGER_STEP/2)/LINGER_STEP+1
            endif
            endm

; linger: what pace calls. The byte after the CALL is one more than the number of steps.
; Corrupts: nothing
linger:     ex   (sp),hl
            push af
            ld   a,(hl)
            inc  hl
.step:      dec  a
            jr   nz,.step
            pop  af
            ex   (sp),hl
            ret

; linger_long: for delays of milliseconds.
; In:       A = how many times LONG_STEP
; Corrupts: AF
linger_long:
            push bc
.step:      ld   b,(LONG_STEP-5)/4
            djnz $
            dec  a
            jr   nz,.step
            pop  bc
            ret
