; The main jumpblock and the indirections, which lie in RAM so that programs can patch them.

KL_OPCODE_RST_0         equ &C7
KL_OPCODE_RST_1         equ &CF
KL_OPCODE_RST_5     equ &EF

            org  JUMP_RESTORE_ADDRESS

; JUMP RESTORE: rebuild the main jumpblock. It needs nothing in RAM, and leaves interrupts as they are.
; Corrupts: AF, BC, DE, HL
jump_restore:
            ld   hl,kl_main_entries
            ld   de,KM_INITIALISE
            ld   bc,(kl_maths_entries - kl_main_entries) / 2 << 8 | hi(KL_LOW_UPPER_OFF)
            ld   a,KL_OPCODE_RST_1
            call .entry
            ld   bc,(kl_entries_end - kl_maths_entries) / 2 << 8
            ld   a,KL_OPCODE_RST_5
.entry:     push af
            ld   (de),a
            inc  de
            ld   a,(hl)
            ld   (de),a
            inc  hl
            inc  de
            ld   a,(hl)
            or   c
            ld   (de),a
            inc  hl
            inc  de
            pop  af
            djnz .entry
            ret

; kl_restore_indirections: put a run of indirections back to their defaults.
; In:       DE = the first, C = 3 for each
; Corrupts: F, BC, DE, HL
kl_restore_indirections:
            ld   hl,(kl_default_indirections - TXT_DRAW_CURSOR) & &FFFF
            add  hl,de
            ld   b,0
            ldir
            ret

            macro kl_entry entry,routine
            assert entry == KM_INITIALISE + ($ - kl_main_entries) / 2 * 3,"a jumpblock entry is out of order"
            assert routine < &4000,"a jumpblock entry leads out of the lower ROM"
            dw   routine
            endm

            fit
kl_main_entries:
            kl_entry KM_INITIALISE,km_initialise
            kl_entry KM_RESET,km_reset
            kl_entry KM_WAIT_CHAR,km_wait_char
            kl_entry KM_READ_CHAR,km_read_char
            kl_entry KM_CHAR_RETURN,km_char_return
            kl_entry KM_SET_EXPAND,km_set_expand
            kl_entry KM_GET_EXPAND,km_get_expand
            kl_entry KM_EXP_BUFFER,km_exp_buffer
            kl_entry KM_WAIT_KEY,km_wait_key
            kl_entry KM_READ_KEY,km_read_key
            kl_entry KM_TEST_KEY,km_test_key
            kl_entry KM_GET_STATE,km_get_state
            kl_entry KM_GET_JOYSTICK,km_get_joystick
            kl_entry KM_SET_TRANSLATE,km_set_translate
            kl_entry KM_GET_TRANSLATE,km_get_translate
            kl_entry KM_SET_SHIFT,km_set_shift
            kl_entry KM_GET_SHIFT,km_get_shift
            kl_entry KM_SET_CONTROL,km_set_control
            kl_entry KM_GET_CONTROL,km_get_control
            kl_entry KM_SET_REPEAT,km_set_repeat
            kl_entry KM_GET_REPEAT,km_get_repeat
            kl_entry KM_SET_DELAY,km_set_delay
            kl_entry KM_GET_DELAY,km_get_delay
            kl_entry KM_ARM_BREAK,km_arm_break
            kl_entry KM_DISARM_BREAK,km_disarm_break
            kl_entry KM_BREAK_EVENT,km_break_event
            kl_entry TXT_INITIALISE,txt_initialise
            kl_entry TXT_RESET,txt_reset
            kl_entry TXT_VDU_ENABLE,txt_vdu_enable
            kl_entry TXT_VDU_DISABLE,txt_vdu_disable
            kl_entry TXT_OUTPUT,txt_output_entry
            kl_entry TXT_WR_CHAR,txt_wr_char
            kl_entry TXT_RD_CHAR,txt_rd_char
            kl_entry TXT_SET_GRAPHIC,txt_set_graphic
            kl_entry TXT_WIN_ENABLE,txt_win_enable
            kl_entry TXT_GET_WINDOW,txt_get_window
            kl_entry TXT_CLEAR_WINDOW,txt_clear_window
            kl_entry TXT_SET_COLUMN,txt_set_column
            kl_entry TXT_SET_ROW,txt_set_row
            kl_entry TXT_SET_CURSOR,txt_set_cursor
            kl_entry TXT_GET_CURSOR,txt_get_cursor
            kl_entry TXT_CUR_ENABLE,txt_cur_enable
            kl_entry TXT_CUR_DISABLE,txt_cur_disable
            kl_entry TXT_CUR_ON,txt_cur_on
            kl_entry TXT_CUR_OFF,txt_cur_off
            kl_entry TXT_VALIDATE,txt_validate
            kl_entry TXT_PLACE_CURSOR,txt_place_cursor
            kl_entry TXT_REMOVE_CURSOR,txt_place_cursor
            kl_entry TXT_SET_PEN,txt_set_pen
            kl_entry TXT_GET_PEN,txt_get_pen
            kl_entry TXT_SET_PAPER,txt_set_paper
            kl_entry TXT_GET_PAPER,txt_get_paper
            kl_entry TXT_INVERSE,txt_inverse
            kl_entry TXT_SET_BACK,txt_set_back
            kl_entry TXT_GET_BACK,txt_get_back
            kl_entry TXT_GET_MATRIX,txt_get_matrix
            kl_entry TXT_SET_MATRIX,txt_set_matrix
            kl_entry TXT_SET_M_TABLE,txt_set_m_table
            kl_entry TXT_GET_M_TABLE,txt_get_m_table
            kl_entry TXT_GET_CONTROLS,txt_get_controls
            kl_entry TXT_STR_SELECT,txt_str_select
            kl_entry TXT_SWAP_STREAMS,txt_swap_streams
            kl_entry GRA_INITIALISE,gra_initialise
            kl_entry GRA_RESET,gra_reset
            kl_entry GRA_MOVE_ABSOLUTE,gra_move_absolute
            kl_entry GRA_MOVE_RELATIVE,gra_move_relative
            kl_entry GRA_ASK_CURSOR,gra_ask_cursor
            kl_entry GRA_SET_ORIGIN,gra_set_origin
            kl_entry GRA_GET_ORIGIN,gra_get_origin
            kl_entry GRA_WIN_WIDTH,gra_win_width
            kl_entry GRA_WIN_HEIGHT,gra_win_height
            kl_entry GRA_GET_W_WIDTH,gra_get_w_width
            kl_entry GRA_GET_W_HEIGHT,gra_get_w_height
            kl_entry GRA_CLEAR_WINDOW,gra_clear_window
            kl_entry GRA_SET_PEN,gra_set_pen
            kl_entry GRA_GET_PEN,gra_get_pen
            kl_entry GRA_SET_PAPER,gra_set_paper
            kl_entry GRA_GET_PAPER,gra_get_paper
            kl_entry GRA_PLOT_ABSOLUTE,gra_plot_absolute
            kl_entry GRA_PLOT_RELATIVE,gra_plot_relative
            kl_entry GRA_TEST_ABSOLUTE,gra_test_absolute
            kl_entry GRA_TEST_RELATIVE,gra_test_relative
            kl_entry GRA_LINE_ABSOLUTE,gra_line_absolute
            kl_entry GRA_LINE_RELATIVE,gra_line_relative
            kl_entry GRA_WR_CHAR,gra_wr_char
            kl_entry SCR_INITIALISE,scr_initialise_entry
            kl_entry SCR_RESET,scr_reset
            kl_entry SCR_SET_OFFSET,scr_set_offset
            kl_entry SCR_SET_BASE,scr_set_base
            kl_entry SCR_GET_LOCATION,scr_get_location
            kl_entry SCR_SET_MODE,scr_set_mode
            kl_entry SCR_GET_MODE,scr_get_mode
            kl_entry SCR_CLEAR,scr_clear
            kl_entry SCR_CHAR_LIMITS,scr_char_limits
            kl_entry SCR_CHAR_POSITION,scr_char_position
            kl_entry SCR_DOT_POSITION,scr_dot_position
            kl_entry SCR_NEXT_BYTE,scr_next_byte
            kl_entry SCR_PREV_BYTE,scr_prev_byte
            kl_entry SCR_NEXT_LINE,scr_next_line
            kl_entry SCR_PREV_LINE,scr_prev_line
            kl_entry SCR_INK_ENCODE,scr_ink_encode
            kl_entry SCR_INK_DECODE,scr_ink_decode
            kl_entry SCR_SET_INK,scr_set_ink
            kl_entry SCR_GET_INK,scr_get_ink
            kl_entry SCR_SET_BORDER,scr_set_border
            kl_entry SCR_GET_BORDER,scr_get_border
            kl_entry SCR_SET_FLASHING,scr_set_flashing
            kl_entry SCR_GET_FLASHING,scr_get_flashing
            kl_entry SCR_FILL_BOX,scr_fill_box
            kl_entry SCR_FLOOD_BOX,scr_flood_box
            kl_entry SCR_CHAR_INVERT,scr_char_invert
            kl_entry SCR_HW_ROLL,scr_hw_roll
            kl_entry SCR_SW_ROLL,scr_sw_roll
            kl_entry SCR_UNPACK,scr_unpack
            kl_entry SCR_REPACK,scr_repack
            kl_entry SCR_ACCESS,scr_access
            kl_entry SCR_PIXELS,scr_pixels
            kl_entry SCR_HORIZONTAL,scr_horizontal
            kl_entry SCR_VERTICAL,scr_vertical
            kl_entry CAS_INITIALISE,cas_initialise
            kl_entry CAS_SET_SPEED,cas_set_speed
            kl_entry CAS_NOISY,cas_noisy
            kl_entry CAS_START_MOTOR,cas_start_motor
            kl_entry CAS_STOP_MOTOR,cas_stop_motor
            kl_entry CAS_RESTORE_MOTOR,cas_restore_motor
            kl_entry CAS_IN_OPEN,cas_in_open
            kl_entry CAS_IN_CLOSE,cas_in_close
            kl_entry CAS_IN_ABANDON,cas_in_abandon
            kl_entry CAS_IN_CHAR,cas_in_char
            kl_entry CAS_IN_DIRECT,cas_in_direct
            kl_entry CAS_RETURN,cas_return
            kl_entry CAS_TEST_EOF,cas_test_eof
            kl_entry CAS_OUT_OPEN,cas_out_open
            kl_entry CAS_OUT_CLOSE,cas_out_close
            kl_entry CAS_OUT_ABANDON,cas_out_abandon
            kl_entry CAS_OUT_CHAR,cas_out_char
            kl_entry CAS_OUT_DIRECT,cas_out_direct
            kl_entry CAS_CATALOG,cas_catalog
            kl_entry CAS_WRITE,cas_write
            kl_entry CAS_READ,cas_read
            kl_entry CAS_CHECK,cas_check
            kl_entry SOUND_RESET,snd_reset
            kl_entry SOUND_QUEUE,snd_queue
            kl_entry SOUND_CHECK,snd_check
            kl_entry SOUND_ARM_EVENT,snd_arm_event
            kl_entry SOUND_RELEASE,snd_release
            kl_entry SOUND_HOLD,snd_hold
            kl_entry SOUND_CONTINUE,snd_continue
            kl_entry SOUND_AMPL_ENVELOPE,snd_ampl_envelope
            kl_entry SOUND_TONE_ENVELOPE,snd_tone_envelope
            kl_entry SOUND_A_ADDRESS,snd_a_address
            kl_entry SOUND_T_ADDRESS,snd_t_address
            kl_entry KL_CHOKE_OFF,kl_choke_off
            kl_entry KL_ROM_WALK,kl_rom_walk
            kl_entry KL_INIT_BACK,kl_init_back
            kl_entry KL_LOG_EXT,kl_log_ext
            kl_entry KL_FIND_COMMAND,kl_find_command
            kl_entry KL_NEW_FRAME_FLY,kl_new_frame_fly
            kl_entry KL_ADD_FRAME_FLY,kl_add_frame_fly
            kl_entry KL_DEL_FRAME_FLY,kl_del_frame_fly
            kl_entry KL_NEW_FAST_TICKER,kl_new_fast_ticker
            kl_entry KL_ADD_FAST_TICKER,kl_add_fast_ticker
            kl_entry KL_DEL_FAST_TICKER,kl_del_fast_ticker
            kl_entry KL_ADD_TICKER,kl_add_ticker
            kl_entry KL_DEL_TICKER,kl_del_ticker
            kl_entry KL_INIT_EVENT,kl_init_event
            kl_entry KL_EVENT,kl_event
            kl_entry KL_SYNC_RESET,kl_sync_reset
            kl_entry KL_DEL_SYNCHRONOUS,kl_del_synchronous
            kl_entry KL_NEXT_SYNC,kl_next_sync
            kl_entry KL_DO_SYNC,kl_do_sync
            kl_entry KL_DONE_SYNC,kl_done_sync
            kl_entry KL_EVENT_DISABLE,kl_event_disable
            kl_entry KL_EVENT_ENABLE,kl_event_enable
            kl_entry KL_DISARM_EVENT,kl_disarm_event
            kl_entry KL_TIME_PLEASE,kl_time_please
            kl_entry KL_TIME_SET,kl_time_set
            kl_entry MC_BOOT_PROGRAM,mc_boot_program
            kl_entry MC_START_PROGRAM,mc_start_program
            kl_entry MC_WAIT_FLYBACK,mc_wait_flyback
            kl_entry MC_SET_MODE,mc_set_mode
            kl_entry MC_SCREEN_OFFSET,mc_screen_offset
            kl_entry MC_CLEAR_INKS,mc_clear_inks_entry
            kl_entry MC_SET_INKS,mc_set_inks
            kl_entry MC_RESET_PRINTER,mc_reset_printer
            kl_entry MC_PRINT_CHAR,mc_print_char
            kl_entry MC_BUSY_PRINTER,mc_busy_printer
            kl_entry MC_SEND_PRINTER,mc_send_printer
            kl_entry MC_SOUND_REGISTER,mc_sound_register_entry
            kl_entry JUMP_RESTORE,jump_restore
            if   BASIC_VERSION == 11
            kl_entry KM_SET_LOCKS,km_set_locks
            kl_entry KM_FLUSH,km_flush
            kl_entry TXT_ASK_STATE,txt_ask_state
            kl_entry GRA_DEFAULT,gra_default
            kl_entry GRA_SET_BACK,gra_set_back
            kl_entry GRA_SET_FIRST,gra_set_first
            kl_entry GRA_SET_LINE_MASK,gra_set_line_mask
            kl_entry GRA_FROM_USER,gra_from_user
            kl_entry GRA_FILL,gra_fill
            kl_entry SCR_SET_POSITION,scr_set_position
            kl_entry MC_PRINT_TRANSLATION,mc_print_translation
            kl_entry KL_BANK_SWITCH,kl_bank_switch
            endif
            kl_entry EDIT_LINE,ed_edit
kl_maths_entries:
            if   BASIC_VERSION == 10
            kl_entry MATHS_COPY,real_copy
            kl_entry MATHS_FROM_INT,real_from_int
            kl_entry MATHS_FROM_LONG,real_from_long
            kl_entry MATHS_TO_INT,real_to_int
            kl_entry MATHS_ROUND,real_round
            kl_entry MATHS_FIX,real_fix
            kl_entry MATHS_FLOOR,real_floor
            kl_entry MATHS_SCALE_DECIMAL,real_scale_decimal
            kl_entry MATHS_TIMES_TEN_POWER,real_times_ten_power
            kl_entry MATHS_ADD,real_add
            kl_entry MATHS_SUBTRACT,real_subtract
            kl_entry MATHS_REVERSE_SUBTRACT,real_reverse_subtract
            kl_entry MATHS_MULTIPLY,real_multiply
            kl_entry MATHS_DIVIDE,real_divide
            kl_entry MATHS_TIMES_TWO_POWER,real_times_two_power
            kl_entry MATHS_COMPARE,real_compare
            kl_entry MATHS_NEGATE,real_negate
            kl_entry MATHS_SIGN,real_sign_entry
            kl_entry MATHS_SET_DEGREES,real_set_degrees
            kl_entry MATHS_PI,real_pi
            kl_entry MATHS_SQRT,real_sqrt
            kl_entry MATHS_POWER,real_power
            kl_entry MATHS_LOG,real_log
            kl_entry MATHS_LOG10,real_log10
            kl_entry MATHS_EXP,real_exp
            kl_entry MATHS_SIN,real_sin
            kl_entry MATHS_COS,real_cos
            kl_entry MATHS_TAN,real_tan
            kl_entry MATHS_ATAN,real_atan
            kl_entry MATHS_FROM_5_BYTES,real_from_5_bytes
            kl_entry MATHS_RESET_SEED,real_reset_seed
            kl_entry MATHS_SEED,real_seed
            kl_entry MATHS_RANDOM,real_random
            kl_entry MATHS_LAST_RANDOM,real_last_random
            dw   txt_nothing,txt_nothing,txt_nothing ; three entries that only the original BASIC knows
            kl_entry INTEGER_ADD,integer_add
            kl_entry INTEGER_SUBTRACT,integer_subtract
            kl_entry INTEGER_REVERSE_SUBTRACT,integer_reverse_subtract
            kl_entry INTEGER_MULTIPLY,integer_multiply
            kl_entry INTEGER_DIVIDE,integer_divide
            kl_entry INTEGER_MODULO,integer_modulo
            kl_entry INTEGER_UNSIGNED_MULTIPLY,integer_unsigned_multiply
            kl_entry INTEGER_UNSIGNED_DIVIDE,integer_unsigned_divide
            kl_entry INTEGER_COMPARE,integer_compare
            kl_entry INTEGER_NEGATE,integer_negate
            kl_entry INTEGER_SIGN,integer_sign
            else
            kl_entry MATHS_COPY,real_copy
            kl_entry MATHS_FROM_INT,real_from_int
            kl_entry MATHS_FROM_LONG,real_from_long
            kl_entry MATHS_TO_INT,real_to_int
            kl_entry MATHS_ROUND,real_round
            kl_entry MATHS_FIX,real_fix_entry
            kl_entry MATHS_FLOOR,real_floor
            kl_entry MATHS_SCALE_DECIMAL,real_scale_decimal
            kl_entry MATHS_TIMES_TEN_POWER,real_times_ten_power
            kl_entry MATHS_ADD,real_add
            kl_entry MATHS_RANDOM,real_random
            kl_entry MATHS_REVERSE_SUBTRACT,real_reverse_subtract
            kl_entry MATHS_MULTIPLY,real_multiply
            kl_entry MATHS_DIVIDE,real_divide
            kl_entry MATHS_LAST_RANDOM,real_last_random
            kl_entry MATHS_COMPARE,real_compare
            kl_entry MATHS_NEGATE,real_negate
            kl_entry MATHS_SIGN,real_sign
            kl_entry MATHS_SET_DEGREES,real_set_degrees
            kl_entry MATHS_PI,real_pi
            kl_entry MATHS_SQRT,real_sqrt
            kl_entry MATHS_POWER,real_power
            kl_entry MATHS_LOG,real_log
            kl_entry MATHS_LOG10,real_log10
            kl_entry MATHS_EXP,real_exp
            kl_entry MATHS_SIN,real_sin
            kl_entry MATHS_COS,real_cos
            kl_entry MATHS_TAN,real_tan
            kl_entry MATHS_ATAN,real_atan
            kl_entry MATHS_FROM_5_BYTES,real_from_5_bytes
            kl_entry MATHS_RESET_SEED,real_reset_seed
            kl_entry MATHS_SEED,real_seed
            endif
kl_entries_end:
            endfit

            fit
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
            if   BASIC_VERSION == 11
            jp   km_scan_keys
            endif
KL_INDIRECTIONS_SIZE equ $ - kl_default_indirections
            endfit
