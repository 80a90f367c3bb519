; The restarts, and the four addresses by whose low bytes listings recognise a 6128: PEEK(6), PEEK(&BD35), PEEK(&BB5B)
; and PEEK(&BD71). Tables of defaults fill the gaps between them.

KL_RESTARTS_SIZE    equ &40         ; copied to RAM, so that they work whichever ROMs are on
KL_USER_ROM_STATE   equ &2B

            org  RESET_ENTRY

; RESET: turn the lower ROM on, and start from cold. Never returns.
kl_reset:   ld   bc,IO_GATE_ARRAY << 8 | GA_AT_RESET
            out  (c),c
            jp   kl_reset_continued
            org  LOW_JUMP
            jp   kl_low_jump
            jp   kl_low_pchl
            push bc
            ret
            org  SIDE_CALL
            jp   kl_side_call
            jp   kl_side_pchl
            push de
            ret
            org  FAR_CALL
            jp   kl_far_call
            jp   kl_far_pchl
            jp   (hl)
            ds   RAM_LAM - $,0
            jp   kl_ram_lam
            jp   kl_far_icall
            ds   FIRM_JUMP - $,0
            jp   kl_firm_jump
            ds   USER_RESTART - $,0
            jp   kl_user_restart
            ds   INTERRUPT_ENTRY - $,0
            jp   kl_interrupt
            ret                     ; EXT INTERRUPT
            ds   KL_RESTARTS_SIZE - $,0

; The gate array's numbers for colours 0-31.
scr_hardware_colours:
            db   &14,&04,&15,&1C,&18,&1D,&0C,&05,&0D,&16,&06,&17,&1E,&00,&1F,&0E
            db   &07,&0F,&12,&02,&13,&1A,&19,&1B,&0A,&03,&0B,&01,&08,&09,&10,&11

            org  &0063
mc_sound_register_entry:
            jp   mc_sound_register

kl_default_indirections:
            jp   txt_draw_cursor
            jp   txt_draw_cursor    ; the blob is its own inverse
            jp   txt_write_char
            jp   txt_unwrite
            jp   txt_out_action
            jp   gra_plot
            jp   gra_test
            jp   gra_line
            jp   scr_read
            jp   scr_write
            jp   scr_clear
            jp   km_test_break
            jp   mc_wait_printer
            jp   km_scan_keys
KL_INDIRECTIONS_SIZE equ $ - kl_default_indirections

            org  &0091
kl_reset_continued:
            jp   kl_cold_start

; A control code that does nothing while the VDU is disabled.
            macro txt_control parameters,routine
            db   TXT_VDU_DISABLED | parameters
            dw   routine
            endm

txt_default_controls:
            txt_control 0,txt_nothing
            txt_control 1,txt_wr_char
            txt_control 0,txt_cur_disable
            txt_control 0,txt_cur_enable
            txt_control 1,scr_set_mode
            txt_control 1,gra_wr_char
            db   0                  ; 6
            dw   txt_vdu_enable
            txt_control 0,txt_bell
            txt_control 0,txt_cursor_left
            txt_control 0,txt_cursor_right
            txt_control 0,txt_cursor_down
            txt_control 0,txt_cursor_up
            txt_control 0,txt_clear_window
            txt_control 0,txt_carriage_return
            txt_control 1,txt_set_paper
            txt_control 1,txt_set_pen
            txt_control 0,txt_clear_cell
            txt_control 0,txt_clear_left
            txt_control 0,txt_clear_right
            txt_control 0,txt_clear_above
            txt_control 0,txt_clear_below
            txt_control 0,txt_vdu_disable
            txt_control 1,txt_control_back
            txt_control 1,scr_access
            txt_control 0,txt_inverse
            txt_control 9,txt_control_symbol
            txt_control 4,txt_control_window
            db   0                  ; 27
            dw   txt_nothing
            txt_control 3,txt_control_ink
            txt_control 2,txt_control_border
            txt_control 0,txt_home
            txt_control 2,txt_control_locate

            org  &00FE
; TXT OUTPUT: print a character or obey a control code.
; In: A.  Corrupts: nothing
txt_output: push af
            push bc
            push de
            push hl
            call TXT_OUT_ACTION
            pop  hl
            pop  de
            pop  bc
            pop  af
            ret

; Listings CALL &BC00 and &BD23 by mistake. On a 6128 the address bytes of those entries are harmless instructions,
; and the call runs on into the next entry. So are these: LD A,(BC) or DEC C, then ADD A,C.
            org  &010A
scr_initialise_entry:
            jp   scr_initialise
mc_clear_inks_entry:
            jp   mc_clear_inks

            org  &0114
real_fix_entry:
            jp   real_fix
