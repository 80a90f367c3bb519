; The machine pack: the gate array, the CRTC, the sound chip and the printer port, with no state of the other packs.

MC_MOST_TRANSLATIONS equ 20
MC_NOT_PRINTED      equ &FF
MC_PRINTER_STROBE   equ &80
MC_PRINTER_PATIENCE     equ 120         ; 0.4 s, by the clock

; MC WAIT FLYBACK: return while frame flyback is on.
; Corrupts: nothing
mc_wait_flyback:
            push af
.poll:      ld   a,IO_PPI_B
            in   a,(0)
            rra
            jr   nc,.poll
            pop  af
            ret

; MC SET MODE: set the gate array's mode.
; In:       A = 0-2; anything else is ignored
; Corrupts: AF
mc_set_mode:
            cp   3
            ret  nc
            di
            exx
            xor  c
            and  3
            xor  c
            ld   c,a
            jp   kl_send_state

; MC SCREEN OFFSET: set the CRTC's start address.
; In:       A = the base's high byte, HL = offset
; Corrupts: AF
mc_screen_offset:
            push bc
            rrca
            xor  h
            and  &60
            xor  h
            and  &67                ; base in bits 6-5 and offset in 2-0, both about to move right
            rra
            ld   bc,IO_CRTC_SELECT << 8 | 12
            call .send
            ld   a,l
            rra
            call .send
            pop  bc
            ret
.send:      out  (c),c              ; carry is kept
            inc  b
            out  (c),a
            dec  b
            inc  c
            ret

; MC CLEAR INKS: give all inks one colour. MC SET INKS: give each its own.
; In:       DE -> hardware numbers: the border's, then one or 16 more
; Corrupts: AF
mc_clear_inks:
            xor  a
            jr   mc_set_inks.send
mc_set_inks:
            scf
.send:      push bc
            push de
            push hl
            sbc  hl,hl              ; H = 0 if every ink takes the same byte
            ld   bc,IO_GATE_ARRAY << 8 | GA_BORDER
            call .colour
            inc  de
            ld   c,0
.ink:       call .colour
            bit  0,h
            jr   z,.same
            inc  de
.same:      inc  c
            bit  4,c
            jr   z,.ink
            pop  hl
            pop  de
            pop  bc
            ret
.colour:    ld   a,(de)
            and  &1F
            or   GA_COLOUR
            di
            out  (c),c
            out  (c),a
            ei
            ret

; MC SOUND REGISTER: write to the sound chip.
; In:       A = register, C = value
; Corrupts: AF, BC
mc_sound_register:
            di
            push bc
            ld   c,PSG_SELECT
            call mc_tell_psg
            pop  bc
            ld   a,c
            ld   c,PSG_WRITE
            call mc_tell_psg
            ei
            ret

; mc_tell_psg: put a byte on the sound chip's bus, and pulse a function. The tape's bits of port C stay as they are.
; In:       A = the byte, C = the function; interrupts off
; Corrupts: AF, B
mc_tell_psg:
            ld   b,IO_PPI_A
            out  (c),a
            ld   b,IO_PPI_C
            in   a,(c)
            or   c
            out  (c),a
            and  &FF - PSG_SELECT
            out  (c),a
            ret

; MC RESET PRINTER: restore the indirection, and translate nothing.
; Corrupts: AF, BC, DE, HL
mc_reset_printer:
            if   BASIC_VERSION == 11
            xor  a
            ld   (mc_translations),a
            endif
            ld   de,MC_WAIT_PRINTER
            ld   c,3
            jp   kl_restore_indirections

            if   BASIC_VERSION == 11
; MC PRINT TRANSLATION: set the characters that are changed on their way to the printer. The pairs are kept as two lists, so
; that one search finds a character.
; In:       HL -> a count, then pairs of from and to
; Out:      cy; nc if there are too many
; Corrupts: AF, BC, DE, HL
mc_print_translation:
            rst  RAM_LAM
            cp   MC_MOST_TRANSLATIONS + 1
            ret  nc
            ld   (mc_translations),a
            push ix
            ld   ix,mc_translate_from
            ld   b,MC_MOST_TRANSLATIONS
.pair:      inc  hl
            rst  RAM_LAM
            ld   (ix + 0),a
            inc  hl
            rst  RAM_LAM
            ld   (ix + mc_translate_to - mc_translate_from),a
            inc  ix
            djnz .pair
            pop  ix
            ret                     ; carry is still set
            endif

; MC PRINT CHAR: translate a character and print it.
; In:       A
; Out:      cy if it was sent
; Corrupts: AF
mc_print_char:
            call kl_keep_registers
            if   BASIC_VERSION == 11
            ld   hl,mc_translations
            ld   b,0
            ld   c,(hl)
            inc  c
            dec  c
            jr   z,.send
            inc  hl
            cpir
            jr   nz,.send
            ld   c,mc_translate_to - mc_translate_from - 1
            add  hl,bc
            ld   a,(hl)
            cp   MC_NOT_PRINTED
            ret  z
            endif
.send:      jp   MC_WAIT_PRINTER

; MC WAIT PRINTER: print a character as soon as the printer is ready.
; In:       A
; Out:      cy if it was sent; nc after 0.4 s
; Corrupts: AF, BC
mc_wait_printer:
            ei
            ld   b,a
            ld   a,(kl_time)
            add  a,MC_PRINTER_PATIENCE
            ld   c,a
.poll:      ld   a,(kl_time)
            cp   c
            ret  z
            call mc_busy_printer
            jr   c,.poll
            ld   a,b

; MC SEND PRINTER: print a character without waiting.
; In:       A, of which 7 bits are sent
; Out:      cy
; Corrupts: AF
mc_send_printer:
            push bc
            ld   bc,IO_PRINTER << 8 | 3
            or   MC_PRINTER_STROBE
.edge:      xor  MC_PRINTER_STROBE  ; off, on and off again
            out  (c),a
            dec  c
            jr   nz,.edge
            pop  bc
            scf
            ret

; MC BUSY PRINTER.
; Out:      cy if the printer is busy
; Corrupts: F
mc_busy_printer:
            push bc
            ld   b,IO_PPI_B
            in   c,(c)
            rl   c
            rl   c
            pop  bc
            ret
