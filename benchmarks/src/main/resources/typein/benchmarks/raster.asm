; Changes two inks and two CRTC registers on every scan line, for ever: the worst case for catching up in strides.
; Time: 64 us a pass.
GATE_ARRAY      equ &7F00
CRTC            equ &BC00
BORDER_PEN      equ &10
SET_INK         equ &40
HSYNC_POSITION  equ 2
START_LOW       equ 13

            org  &8000
            di
line:       inc  e
            ld   bc,GATE_ARRAY
            out  (c),c
            ld   a,e
            and  &1F
            or   SET_INK
            out  (c),a
            ld   c,BORDER_PEN
            out  (c),c
            xor  5
            out  (c),a
            ld   bc,CRTC | HSYNC_POSITION
            out  (c),c
            inc  b
            ld   a,e
            and  1
            add  a,46
            out  (c),a
            ld   bc,CRTC | START_LOW
            out  (c),c
            inc  b
            out  (c),e
            ds   3
            jr   line
