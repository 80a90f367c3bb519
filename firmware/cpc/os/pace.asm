; Pace. A game that is typed in has no clock but the time that printing and drawing take, so where ours would be quicker
; than the original they linger. The delays are in microseconds; docs/compatibility.md has the times that they give.

PACE_MODE_0_CELL        equ 850        ; a character
PACE_MODE_1_CELL        equ 400
PACE_MODE_2_CELL        equ 400
            if   BASIC_VERSION == 10
PACE_LEVEL_PIXEL        equ 0           ; a multiple of 7
PACE_UPRIGHT_PIXEL      equ 0
PACE_LINE_RUN           equ 24          ; each straight piece of a sloping line
            else
PACE_LEVEL_PIXEL        equ 14
PACE_UPRIGHT_PIXEL      equ 8
PACE_LINE_RUN           equ 124
            endif

; Let up to a millisecond pass.
; Corrupts: AF
            macro kl_linger microseconds
            if   microseconds
            ld   a,microseconds / 4
.round:     dec  a
            jr   nz,.round
            endif
            endm
