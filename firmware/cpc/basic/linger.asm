; Lingering, for the delays of ../pace.asm.

LINGER_CALL     equ 31                      ; what linger takes before its first step
LINGER_STEP     equ 16
LONG_STEP       equ LINGER_CALL+6*LINGER_STEP+4

; pace: let some microseconds pass.
; Corrupts: nothing
            macro pace microseconds
            call linger
            db   (microseconds-LINGER_CALL+LINGER_STEP/2)/LINGER_STEP+1
            endm

; linger: what pace calls. The byte after the CALL is one more than the number of steps.
; Corrupts: nothing
linger:     ex   (sp),hl
            push af
            ld   a,(hl)
            inc  hl
            jr   .count
.step:      ex   (sp),hl                    ; twice, since it is slow and then changes nothing
            ex   (sp),hl
.count:     dec  a
            jr   nz,.step
            pop  af
            ex   (sp),hl
            ret

; linger_long: for delays of milliseconds.
; In:       A = how many times LONG_STEP
; Corrupts: AF
linger_long:
            pace LONG_STEP-4
            dec  a
            jr   nz,linger_long
            ret
