; The colours of the inks and the border. A flyback event sends them to the gate array when they change or flash.

SCR_COLOURS         equ 17
SCR_DEFAULT_FLASH   equ 10

; scr_reset_inks: default colours and flash times, then as scr_start_inks.
; Corrupts: AF, BC, DE, HL
scr_reset_inks:
            ld   hl,scr_default_colours
            xor  a
.colour:    ld   b,(hl)
            ld   c,b
            inc  hl
            cp   SCR_COLOURS - 2    ; the last two flash
            jr   c,.set
            ld   c,(hl)
            inc  hl
.set:       push af
            push hl
            call scr_set_colours
            pop  hl
            pop  af
            inc  a
            cp   SCR_COLOURS
            jr   nz,.colour
            ld   hl,SCR_DEFAULT_FLASH << 8 | SCR_DEFAULT_FLASH
            ld   (scr_flash_times),hl
            ld   h,0
            ld   (scr_flash_countdown),hl
            assert scr_showing_second == scr_flash_countdown + 1,"one store sets both"

; scr_start_inks: start the flyback event, in case a program has stopped it, and have the colours sent.
; Corrupts: AF, BC, DE, HL
scr_start_inks:
            ld   a,1
            ld   (scr_inks_changed),a
            ld   hl,scr_flash_block
            ld   b,KL_ASYNCHRONOUS | KL_EXPRESS | KL_NEAR
            ld   de,scr_flash
            call kl_init_timer
            ld   (kl_ink_list),hl
            ret

scr_default_colours:
            db   1, 1,24,20,6,26,0,2,8,10,12,14,16,18,22, 24,1, 16,11

; scr_flash: the flyback event.
; Corrupts: AF, DE, HL
scr_flash:  ld   hl,scr_flash_countdown
            dec  (hl)
            jr   nz,.steady
            ld   de,(scr_flash_times)
            ld   (hl),d
            ld   a,(scr_showing_second)
            xor  1
            ld   (scr_showing_second),a
            jr   z,.send
            ld   (hl),e
            jr   .send
.steady:    ld   a,(scr_inks_changed)
            or   a
            ret  z
.send:      xor  a
            ld   (scr_inks_changed),a
            ld   a,(scr_showing_second)
            or   a
            ld   de,scr_first_colours
            jr   z,.chosen
            ld   de,scr_second_colours
.chosen:    jp   mc_set_inks

; SCR SET FLASHING, SCR GET FLASHING.
; In or Out: H, L = frames for the first and the second colour
; Corrupts: nothing
scr_set_flashing:
            ld   (scr_flash_times),hl
            ret
scr_get_flashing:
            ld   hl,(scr_flash_times)
            ret

; SCR SET BORDER, SCR SET INK.
; In:       A = ink, B, C = its two colours
; Corrupts: AF, BC, DE, HL
scr_set_border:
            xor  a
            jr   scr_set_colours
scr_set_ink:
            and  15
            inc  a

; scr_set_colours: the same, with A = 0 for the border or 1 + ink.
; Corrupts: AF, BC, DE, HL
scr_set_colours:
            ld   hl,scr_first_colours
            call kl_add_a_to_hl
            ld   a,b
            call .store
            ld   de,scr_second_colours - scr_first_colours
            add  hl,de
            ld   a,c
            call .store
            ld   a,1
            ld   (scr_inks_changed),a
            ret
.store:     and  31
            ex   de,hl
            ld   hl,scr_hardware_colours
            call kl_add_a_to_hl
            ld   a,(hl)
            ex   de,hl
            ld   (hl),a
            ret

; SCR GET BORDER, SCR GET INK.
; In:       A = ink
; Out:      B, C = its two colours
; Corrupts: AF, DE, HL
scr_get_border:
            xor  a
            jr   scr_get_ink.find
scr_get_ink:
            and  15
            inc  a
.find:      ld   hl,scr_first_colours
            call kl_add_a_to_hl
            call .colour
            ld   b,c
            ld   de,scr_second_colours - scr_first_colours
            add  hl,de
.colour:    ld   de,scr_hardware_colours + 31
            ld   c,31
.next:      ld   a,(de)
            cp   (hl)
            ret  z
            dec  de
            dec  c
            jr   nz,.next
            ret

            fit
; The gate array's numbers for colours 0-31.
scr_hardware_colours:
            db   &14,&04,&15,&1C,&18,&1D,&0C,&05,&0D,&16,&06,&17,&1E,&00,&1F,&0E
            db   &07,&0F,&12,&02,&13,&1A,&19,&1B,&0A,&03,&0B,&01,&08,&09,&10,&11
            endfit
