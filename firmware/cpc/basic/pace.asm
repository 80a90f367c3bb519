; Pace. Listings wait with empty loops, and many games have no clock but BASIC's own speed, so what would be quicker than on
; the original lingers. docs/compatibility.md has the times that these delays give.

; Microseconds of delay.
PACE_INTEGER_NEXT   equ 40
PACE_REAL_NEXT      equ 32
PACE_WEND           equ 320
PACE_IF             equ 400
PACE_NUMERIC_LET    equ 368
PACE_NUMERIC_ELEMENT equ 304                ; of an array
PACE_LOCATE         equ 880
PACE_PEN            equ 600
PACE_PRINT          equ 800
PACE_MODE_0_CHAR    equ 1800                ; for each character that PRINT sends to the screen
PACE_MODE_1_CHAR    equ 600

LINGER_STEP         equ 8
MODE_TEST_TIME      equ 120

; pace: let some microseconds pass.
; Corrupts: AF
            macro pace microseconds
            ld   a,microseconds/LINGER_STEP-1
            call linger
            endm

; pace_character: linger after a character that PRINT has sent.
; Corrupts: AF
pace_character:
            ld   a,(stream)
            cp   PRINTER_STREAM
            ret  nc
            call SCR_GET_MODE
            ld   a,(PACE_MODE_0_CHAR-MODE_TEST_TIME)/LINGER_STEP
            jr   c,linger
            ret  nz
            ld   a,(PACE_MODE_1_CHAR-MODE_TEST_TIME)/LINGER_STEP

; linger
; In:       A = how many times LINGER_STEP, less one for the call
; Corrupts: AF
linger:     rept LINGER_STEP-4
            nop
            endr
            dec  a
            jr   nz,linger
            ret
