; A demo of another kind: every scan line is a CRTC frame of its own, with its own address, so the picture waves and scrolls.
; Each line also gets a sound sample and two changes of ink.
GATE_ARRAY      equ &7F
CRTC            equ &BC
PPI_A           equ &F4
PPI_C           equ &F6
PPI_CONTROL     equ &F7
PSG_SELECT      equ &C0
PSG_WRITE       equ &80
SET_INK         equ &40
LAST_ROW        equ 4
VSYNC_ROW       equ 7
LAST_RASTER     equ 9
START_LOW       equ 13
VOLUME_B        equ 9
SCREEN          equ &C000
COLOURS         equ &9000           ; a page of them

            org  &8000
            di
            ld   hl,SCREEN
.pattern:   ld   a,l
            rrca
            add  a,h
            ld   (hl),a
            inc  hl
            bit  7,h
            jr   nz,.pattern
            ld   hl,COLOURS
.colours:   ld   a,l
            and  &1F
            or   SET_INK
            ld   (hl),a
            inc  l
            jr   nz,.colours
            ld   bc,PPI_A<<8|VOLUME_B
            out  (c),c
            ld   bc,PPI_C<<8|PSG_SELECT
            out  (c),c
            out  (c),0
            ld   bc,GATE_ARRAY<<8   ; pen 0
            out  (c),c
            ld   bc,PPI_C<<8|PSG_WRITE
            out  (c),c              ; from now on each byte in port A is a sample
            ld   de,LAST_ROW<<8|0
            call set_crtc
            ld   de,LAST_RASTER<<8|0
            call set_crtc

frame:      ld   de,VSYNC_ROW<<8|0
            call set_crtc
            ld   b,20
            djnz $
            ld   de,VSYNC_ROW<<8|127
            call set_crtc
            ld   bc,CRTC<<8|START_LOW
            out  (c),c
            ld   hl,frames
            inc  (hl)
            ld   c,(hl)
            ld   hl,COLOURS
            ld   l,c
            ld   de,309
            ds   43                 ; so that a frame lasts 312 lines
; Time: 64 us a pass.
.line:      ld   a,(hl)
            add  a,c
            ld   b,CRTC+1
            out  (c),a
            and  &0F
            ld   b,PPI_A
            out  (c),a
            ld   b,GATE_ARRAY+1
            outi
            ds   12
            inc  b
            outi
            ld   h,hi(COLOURS)
            ds   13
            dec  de
            ld   a,d
            or   e
            jr   nz,.line
            jp   frame

; set_crtc: In: D = register, E = value. Corrupts: B
set_crtc:   ld   b,CRTC
            out  (c),d
            inc  b
            out  (c),e
            ret

frames:     db   0
