; The loop that runs statements, and the statements that start and stop it.

; run_statement: run on from the start of a statement.
; In:       HL = the statement
run_statement:
            ld   sp,MACHINE_STACK
next_statement:
            ld   (statement_start),hl
            ld   hl,(frames_top)            ; drop the values that the last statement left
            ld   (value_top),hl
            call KL_POLL_SYNCHRONOUS
            call c,run_events               ; handlers start only between statements
            ld   hl,(statement_start)
            call this_char
            call execute
.end:       ld   a,(hl)
            or   a
            jr   z,next_line
            inc  hl
            dec  a
            jr   z,next_statement           ; a colon
            cp   ' '-1
            jr   z,.end
            jump error_syntax               ; so a statement acts before junk after it is noticed

do_goto:    call line_target

; goto_line: run on from the start of a line.
; In:       DE = the address before it
goto_line:  ld   sp,MACHINE_STACK
            ex   de,hl
next_line:  inc  hl
            ld   a,(hl)
            inc  hl
            or   (hl)                       ; a length of 0 ends the program
            jr   z,end_of_program
            inc  hl
            ld   (basic_current_line),hl
basic_new_line:
            inc  hl
            inc  hl
            ld   a,(tracing)
            or   a
            jr   z,next_statement
            ld   a,'['
            call put_char
            call current_line_number
            call put_unsigned
            ld   a,']'
            call put_char
            jr   next_statement

end_of_program:
            call is_direct
            jump z,basic_ready
            ld   a,(in_handler)
            or   a
            ld   a,ERROR_RESUME_MISSING
            jump nz,error
            ld   hl,0                       ; CONT has nowhere to go
do_end:     call allow_continue
            call close_files
            jump basic_ready

; execute: carry out one statement.
; In:       HL at it; A and carry as next_char gives them
; Out:      HL at its end
; Corrupts: all
execute:    ret  c                          ; an empty statement
            add  a,a                        ; carry for a keyword, and A = its offset in the table
            jr   nc,.no_keyword
            cp   lo(statement_table_end-statement_table)
            jump nc,error_syntax
            ex   de,hl
            ld   hl,statement_table
            ld   c,a
            ld   b,0
            add  hl,bc
            ld   c,(hl)
            inc  hl
            ld   b,(hl)
            ex   de,hl
            push bc
            jump next_char                  ; which returns into the statement's routine
.no_keyword:
            cp   2*'|'
            jump z,do_rsx
            jump do_let

; retry_statement: start the running statement again, so that events and ESC get their turn.
retry_statement:
            call reset_expression
            ld   hl,(statement_start)
            jump run_statement

; reset_expression: forget what a half-done statement has left behind.
; Corrupts: AF, HL
reset_expression:
            ld   hl,0
            ld   (parameter_chain),hl
            ld   (parameter_strings),hl
            ld   hl,temporaries
            ld   (temporary_top),hl
            xor  a
            jump select_stream

; break_program: stop with "Break", to go on at the running statement.
break_program:
            ld   hl,(statement_start)
do_stop:    call suspend_program
            call end_load
            call reset_text
            ld   hl,.break
            call put_message
            call put_line_of_message
            jump basic_ready
.break:     dc   "Break"

; suspend_program, allow_continue: note where CONT is to go on, if a program is running. The first also holds the sound.
; In:       HL = the place, or 0 for none
; Corrupts: AF, BC
suspend_program:
            push hl
            call is_direct
            call nz,SOUND_HOLD
            pop  hl
allow_continue:
            call is_direct
            ret  z
            ld   (continue_at),hl
            ret

do_cont:    call SOUND_CONTINUE
            ld   hl,(continue_at)
            ld   a,h                        ; a place in a direct command is none
            or   a
            ld   a,ERROR_CANNOT_CONTINUE
            jump z,error
continue_from:
            call enter_line_of
            jump run_statement

; RUN [line], or RUN name$[,address]
do_run:     ld   de,PROGRAM-1
            jr   c,run_program
            call is_line_token
            jump nz,run_file
            call line_target

; run_program: clear everything and run.
; In:       DE = the address before the first line to run
run_program:
            push de
            call clear_all
            if BASIC_VERSION == 11
            call GRA_DEFAULT
            endif
            pop  de
start_program:
            ld   a,1
            ld   (program_has_run),a
            jump goto_line

; CLEAR, or CLEAR INPUT
do_clear:
            if BASIC_VERSION == 11
            ld   a,T_INPUT
            call accept
            jp   z,KM_FLUSH
            endif

; clear_all: forget variables, loops, handlers and files.
; Corrupts: all but HL
clear_all:  push hl
            call clear_variables
            call abandon_files
            pop  hl
            ret

; new_program: forget the program too, but leave the files.
; Corrupts: all
new_program:
            call empty_program
            xor  a
            ld   (tracing),a
            ld   (is_protected),a
            ld   a,13
            ld   (zone_width),a

; clear_variables: as clear_all, but the files stay open.
; Corrupts: all
clear_variables:
            call reset_control
            ld   hl,variable_chains
            ld   bc,letter_sizes-variable_chains
            call clear_bytes
            ex   de,hl
            ld   b,LETTERS
.letter:    ld   (hl),REAL+1                ; every letter's names are real again
            inc  hl
            djnz .letter
            ld   hl,(program_end)
            call drop_variables
            ld   hl,(himem)
            call empty_heap
            call do_rad
            jump forget_shortcuts

; reset_control: forget all that points into the program, bar strings: frames, handlers, FNs, DATA, timers. Sound stops too.
; Corrupts: all
reset_control:
            ld   hl,control
            ld   bc,control_end-control
            call clear_bytes
            ld   (function_chain),bc        ; 0
            ld   (failed_line),bc
            ld   hl,PROGRAM-1
            ld   (data_pointer),hl
            ld   hl,frames
            ld   (hl),b                     ; the size that marks the bottom
            inc  hl
            call set_frames
            jump reset_events

do_tron:    ld   a,1
            jr   do_troff.set
do_troff:   xor  a
.set:       ld   (tracing),a
            ret

statement_table:
            dw   do_after,do_auto,do_border,do_call,do_cat,do_chain,do_clear,do_clg                 ; &80
            dw   do_closein,do_closeout,do_cls,do_cont,do_data,do_def,do_defint,do_defreal          ; &88
            dw   do_defstr,do_deg,do_delete,do_dim,do_draw,do_drawr,do_edit,do_else                 ; &90
            dw   do_end,do_ent,do_env,do_erase,do_error,do_every,do_for,do_gosub                    ; &98
            dw   do_goto,do_if,do_ink,do_input,do_key,do_let,do_line_input,do_list                  ; &A0
            dw   do_load,do_locate,do_memory,do_merge,do_mid,do_mode,do_move,do_mover               ; &A8
            dw   do_next,do_new,do_on,do_on_break,do_on_error_goto_0,do_on_sq,do_openin,do_openout  ; &B0
            dw   do_origin,do_out,do_paper,do_pen,do_plot,do_plotr,do_poke,do_print                 ; &B8
            dw   do_rem,do_rad,do_randomize,do_read,do_release,do_rem,do_renum,do_restore           ; &C0
            dw   do_resume,do_return,do_run,do_save,do_sound,do_speed,do_stop,do_symbol             ; &C8
            dw   do_tag,do_tagoff,do_troff,do_tron,do_wait,do_wend,do_while,do_width                ; &D0
            dw   do_window,do_write,do_zone,do_di,do_ei                                              ; &D8
            if BASIC_VERSION == 11
            dw   do_fill,do_graphics,do_mask,MC_WAIT_FLYBACK,do_cursor                               ; &DD
            endif
statement_table_end:
