; Pace. Listings wait with empty loops, and many games have no clock but BASIC's own speed, so statements that would be
; quicker than on the original linger. docs/compatibility.md has the times that these delays give.

; Microseconds of delay.
PACE_LET            equ 0
PACE_IF             equ 0
PACE_GOTO           equ 0
PACE_GOSUB          equ 0
PACE_WEND           equ 0
PACE_INTEGER_NEXT   equ 0
PACE_REAL_NEXT      equ 0
PACE_PRINT          equ 0
PACE_LOCATE         equ 0

LINGER_STEP         equ 8                   ; microseconds

; pace: let some microseconds pass.
; Corrupts: AF
            macro pace microseconds
            if   microseconds > 0
            ld   a,microseconds/LINGER_STEP-1
            call linger
            endif
            endm

; linger
; In:       A = how many times LINGER_STEP, less one
; Corrupts: AF
linger:     rept LINGER_STEP-4
            nop
            endr
            dec  a
            jr   nz,linger
            ret
