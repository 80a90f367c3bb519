; As busy as a demo. Every scan line gets a new ink, a sound sample (15.6 kHz) and four bytes of animation. The screen is
; wide, and split into two CRTC frames that have a mode each and scroll against each other. Two tones and noise play on.
GATE_ARRAY      equ &7F
CRTC            equ &BC
PPI_A           equ &F4
PPI_B           equ &F5
PPI_C           equ &F6
PSG_SELECT      equ &C0
PSG_WRITE       equ &80
SET_INK         equ &40
SET_MODE        equ &8C
DISPLAYED       equ 1
HSYNC_POSITION  equ 2
LAST_ROW        equ 4
VSYNC_ROW       equ 7
START_HIGH      equ 12
START_LOW       equ 13
TONE_A          equ 0
TONE_C          equ 4
NOISE           equ 6
MIXER           equ 7
VOLUME_A        equ 8
VOLUME_B        equ 9
VOLUME_C        equ 10
TOP_SCREEN      equ &C000
LOW_SCREEN      equ &4000
TOP_ROWS        equ 20
LOW_ROWS        equ 19
SAMPLES         equ &9000           ; a page of volumes, and then one of colours

            org  &8000
            di
            ld   hl,LOW_SCREEN
.pattern:   ld   a,l
            rrca
            xor  h
            add  a,l
            ld   (hl),a
            inc  hl
            bit  7,h
            jr   z,.pattern
            ld   hl,SAMPLES
.tables:    ld   a,l
            add  a,a
            add  a,l
            and  &0F
            ld   (hl),a
            inc  h
            ld   a,l
            and  &1F
            or   SET_INK
            ld   (hl),a
            dec  h
            inc  l
            jr   nz,.tables
            ld   de,DISPLAYED<<8|48
            call set_crtc
            ld   de,HSYNC_POSITION<<8|50
            call set_crtc
            ld   de,MIXER<<8|%011010 ; a tone on A, samples on B, a tone and noise on C
            call set_psg
            ld   de,NOISE<<8|12
            call set_psg
            ld   de,VOLUME_A<<8|13
            call set_psg
            exx
            ld   hl,LOW_SCREEN
            ld   de,TOP_SCREEN
            exx

frame:      ld   b,PPI_B
.vsync:     in   a,(c)
            rra
            jr   nc,.vsync
            ld   de,VSYNC_ROW<<8|127
            ld   hl,(TOP_ROWS-1)<<8|hi(LOW_SCREEN)>>2
            ld   a,(frames)
            ld   c,SET_MODE|0
            call split
            ld   ixl,8*TOP_ROWS+8
            call lines
            ld   de,VSYNC_ROW<<8|0
            ld   hl,(LOW_ROWS-1)<<8|hi(TOP_SCREEN)>>2
            ld   a,(frames)
            cpl
            ld   c,SET_MODE|1
            call split
            ld   ixl,8*LOW_ROWS-22
            call lines
            ld   hl,frames
            inc  (hl)
            ld   a,(hl)
            or   &68
            ld   d,TONE_A
            call set_psg_to_a
            ld   a,(hl)
            cpl
            or   &91
            ld   d,TONE_C
            call set_psg_to_a
            ld   a,(hl)
            cpl
            and  &0F
            ld   d,VOLUME_C
            call set_psg_to_a
            jr   frame

; split: set up the part of the screen that has just begun, and say where the next one starts.
; In: C = mode, D and E = VSYNC_ROW and its value, H = last row, L and A = the next part's address. Corrupts: B DE
split:      ld   b,GATE_ARRAY
            out  (c),c
            call set_crtc
            ld   d,LAST_ROW
            ld   e,h
            call set_crtc
            ld   d,START_HIGH
            ld   e,l
            call set_crtc
            ld   d,START_LOW
            ld   e,a
            ; falls through

; set_crtc: In: D = register, E = value. Corrupts: B
set_crtc:   ld   b,CRTC
            out  (c),d
            inc  b
            out  (c),e
            ret

; lines: run scan lines. In: IXL = how many, HL' and DE' = where the animation has got to. Corrupts: AF BC DE HL BC'
; Time: 64 us each.
lines:      ld   de,VOLUME_B<<8|0
            call set_psg
            ld   bc,GATE_ARRAY<<8
            out  (c),c
            ld   a,(frames)
            ld   h,hi(SAMPLES)
            ld   l,a
            ld   d,hi(SAMPLES)+1
            ld   e,a
            ld   c,PSG_WRITE
.line:      ld   a,(hl)
            inc  l
            ld   b,PPI_A
            out  (c),a
            ld   b,PPI_C
            out  (c),c
            out  (c),0
            ld   a,(de)
            inc  e
            ld   b,GATE_ARRAY
            out  (c),a
            exx
            ldi
            ldi
            ldi
            ldi
            res  7,h
            set  6,h
            set  7,d
            set  6,d
            exx
            nop
            dec  ixl
            jr   nz,.line
            ret

; set_psg: In: D = register, E = value (A for set_psg_to_a). Corrupts: BC, and E for set_psg_to_a
set_psg_to_a:
            ld   e,a
set_psg:    ld   b,PPI_A
            out  (c),d
            ld   bc,PPI_C<<8|PSG_SELECT
            out  (c),c
            out  (c),0
            ld   b,PPI_A
            out  (c),e
            ld   bc,PPI_C<<8|PSG_WRITE
            out  (c),c
            out  (c),0
            ret

frames:     db   0
