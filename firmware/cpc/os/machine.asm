; The machine pack: the gate array, the CRTC, the sound chip and the printer port, with no state of the other packs.

MC_MOST_TRANSLATIONS equ 20
MC_NOT_PRINTED      equ &FF
MC_PRINTER_STROBE   equ &80
MC_PRINTER_POLLS    equ 400000 / 33 ; 0.4 s, at 33 us a poll with interrupts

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
; In: A = 0-2; anything else is ignored.  Corrupts: AF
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
; In: A = the base's high byte, HL = offset.  Corrupts: AF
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
; In: DE -> hardware numbers: the border's, then one or 16 more.  Corrupts: AF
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
; In: A = register, C = value.  Corrupts: AF, BC
mc_sound_register:
            di
            ld   b,IO_PPI_A
            out  (c),a
            ld   b,IO_PPI_C
            in   a,(c)
            or   PSG_SELECT
            out  (c),a
            xor  PSG_SELECT
            out  (c),a
            ld   b,IO_PPI_A
            out  (c),c
            ld   b,IO_PPI_C
            ld   c,a
            or   PSG_WRITE
            out  (c),a
            out  (c),c
            ei
            ret

; MC RESET PRINTER: restore the indirection, and translate nothing.
; Corrupts: AF, BC, DE, HL
mc_reset_printer:
            xor  a
            ld   (mc_translation),a
            ld   de,MC_WAIT_PRINTER
            ld   c,3
            jp   kl_restore_indirections

; MC PRINT TRANSLATION: set the characters that are changed on their way to the printer.
; In: HL -> a count, then pairs of from and to.  Out: cy; nc if there are too many.  Corrupts: AF, BC, DE, HL
mc_print_translation:
            rst  RAM_LAM
            cp   MC_MOST_TRANSLATIONS + 1
            ret  nc
            ld   de,mc_translation
            ld   bc,1 + 2 * MC_MOST_TRANSLATIONS
            jp   kl_ldir            ; which keeps carry

; MC PRINT CHAR: translate a character and print it.
; In: A.  Out: cy if it was sent.  Corrupts: AF
mc_print_char:
            push bc
            push hl
            ld   hl,mc_translation
            ld   b,(hl)
            inc  b
.pair:      dec  b
            jr   z,.send
            inc  hl
            cp   (hl)
            inc  hl
            jr   nz,.pair
            ld   a,(hl)
            cp   MC_NOT_PRINTED
            jr   z,.done
.send:      call MC_WAIT_PRINTER
.done:      pop  hl
            pop  bc
            ret

; MC WAIT PRINTER: print a character as soon as the printer is ready.
; In: A.  Out: cy if it was sent; nc after 0.4 s.  Corrupts: AF, BC
mc_wait_printer:
            ld   bc,lo(MC_PRINTER_POLLS) << 8 | hi(MC_PRINTER_POLLS) + 1
.poll:      call mc_busy_printer
            jr   nc,mc_send_printer
            djnz .poll
            dec  c
            jr   nz,.poll
            or   a
            ret

; MC SEND PRINTER: print a character without waiting.
; In: A, of which 7 bits are sent.  Out: cy.  Corrupts: AF
mc_send_printer:
            push bc
            ld   b,IO_PRINTER
            and  &7F
            out  (c),a
            or   MC_PRINTER_STROBE
            out  (c),a
            and  &7F
            out  (c),a
            pop  bc
            scf
            ret

; MC BUSY PRINTER.
; Out: cy if the printer is busy.  Corrupts: F
mc_busy_printer:
            push bc
            ld   b,IO_PPI_B
            in   c,(c)
            rl   c
            rl   c
            pop  bc
            ret
