; Reset, the main loop, switching off, and the chords with C.

AUTO_OFF_TICKS  equ 600*SECOND
USUAL_CONTRAST  equ 8

start:  sethex
        p= 0
        clrst
        st=0 KEY_WAITING
        st=0 POLLING
        st=0 OFF
        call end_on_key         ; ON may have interrupted already
        d1=(5) console_state
        lc(3) system_end-console_state
        call clear_nibbles
        assign ROW_MASKS,16,&8040201008040201
        assign TIMER_CONTROL,1,TIMER_RUN
        case signature,4
        lc(5) LAYOUT
        ?a=c a goyes .kept
        call clear_memory
.kept:  lc(3) ALL_KEY_LINES
        out=c
; Falls into main_loop.

; main_loop: everything comes back here, by a jump, from any depth and in any mode.
main_loop:
        sethex
        p= 8
.unwind:
        c=rstk
        p=p+1
        gonc .unwind
        ?st=1 OFF jump stay_off
        ?st=1 RUNNING jump run_program
        call report_overflow
        call draw
        fetch held,1
        ?c=0 p goyes .idle
        call await_release
        jumpc clear_key
        call release
        goto main_loop
.idle:  ?st=1 KEY_WAITING jump .key
        ?st=1 ON_DOWN jump clear_key
        call await_release
        case warning,1
        lc(6) SECOND
        ?a#0 p goyes .sleep
        lc(6) AUTO_OFF_TICKS
.sleep: call set_alarm
        call await_key
        ?st=1 KEY_WAITING goyes .key
        ?st=1 ON_DOWN goyes .idle
        call has_alarm_rung
        gonc .idle
        fetch warning,1
        ?c=0 p goyes switch_off
        assign warning,1,0
        goto main_loop
.key:   call take_key
        call press
        goto main_loop

; switch_off, stay_off: a number being keyed is ended first, which may fail and so come back by main_loop.
switch_off:
        st=1 OFF
        call end_entry
stay_off:
        call reset_console
        assign DISPLAY_CONTROL,1,0
        call await_release
.ignore:
        call take_key
        ?a#0 b goyes .ignore
        c=0 x
        out=c
        assign TIMER_CONTROL,1,TIMER_RUN
        call await_key
        ?st=0 ON_DOWN goyes .ignore
; Falls into clear_key.

; clear_key: C switches on, stops a program, or cancels a function whose key is still down. Otherwise it acts when it
; comes up, unless it was part of a chord.
clear_key:
        st=0 CLEAR_PENDING
        ?st=1 OFF goyes .down
        ?st=0 RUNNING goyes .stopped
        call stop_program
        goto .down
.stopped:
        fetch held,1
        ?c#0 p goyes .down
        st=1 CLEAR_PENDING
.down:  st=0 OFF
        st=1 POLLING
        assign held,1,0
.draw:  call report_overflow
        call draw
        goto .poll
.nap:   call nap
.poll:  call scan_keys
        case key_buffer,2
        d0=(5) chords
.find:  c=dat0 b
        ?c=0 b goyes .no_chord
        d0=d0+ 6
        ?a#c b goyes .find
        d0=d0- 4
        c=0 a
        c=dat0 4
        d=c a
        st=0 CLEAR_PENDING
        call take_key
        c=d a
        call go_to_c
        goto .draw
.no_chord:
        c=in
        ?cbit=1 ON_KEY_BIT goyes .nap
        st=0 POLLING
        call end_on_key
        ?st=0 CLEAR_PENDING jump main_loop
        ?st=1 SHIFTED jump switch_off
        la(5) KEY_C
        call press
        jump main_loop

; go_to_c: calls the routine at C field A.
; Corrupts: whatever that does
go_to_c:
        pc=c

macro chord key,routine
        db key
        dw routine
endm

chords: chord KEY_PLUS,darker
        chord KEY_MINUS,lighter
        chord KEY_LN,reset_calculator
        chord KEY_POWER,self_test
        chord KEY_SQRT,clear_on_both
        chord KEY_SIGMA,clear_on_both
        db 0

; The chords' routines. Each may corrupt any register.
darker: fetch contrast,1
        c=c+1 p
        rtnc
        dat0=c 1
        rtn
lighter:
        fetch contrast,1
        c=c-1 p
        rtnc
        dat0=c 1
        rtn

clear_on_both:
        fetch keys_down,2
        ?cbit=0 6 rtnyes
        fetch keys_down+10,2
        ?cbit=0 6 rtnyes
        call clear_memory
        call reset_calculator
        call show_note
        dc "MEMORY CLEAR"

; Shows every segment for a second, and checks the ROM.
self_test:
        call reset_calculator
        call abandon
        c=0 w
        c=c-1 w
        d0=(5) LCD
        p= 4
.dark:  dat0=c CELL
        d0=d0+ CELL
        p=p+1
        gonc .dark
        lc(6) SECOND
        call set_alarm
        assign CRC,4,0
        d0=(5) 0
        lc(3) ROM_END/16-1
.word:  a=dat0 w
        d0=d0+ 16
        c=c-1 x
        gonc .word
        case CRC,4
.wait:  call has_alarm_rung
        gonc .wait
        lc(5) &FFFF
        ?a#c a goyes .failed
        call show_note
        dc "32S - OK"
.failed:
        call show_note
        dc "32S - FAIL 1"

; reset_calculator, reset_console: back to the plain display of X. Only the first ends an INPUT prompt or a job.
; Corrupts: A, C, D1
reset_calculator:
        call cancel_question
        call abandon_job
reset_console:
        clrst
        d1=(5) console_state
        lc(3) console_state_end-console_state
; Falls into clear_nibbles.

; clear_nibbles
; In:       D1 = the first, C field X = how many
; Corrupts: A, C, D1
clear_nibbles:
        a=0 a
.next:  c=c-1 x
        rtnc
        dat1=a 1
        d1=d1+ 1
        goto .next

; clear_memory, erase_all: the second keeps modes, flags and seed.
; Corrupts: A, C, D1
clear_memory:
        d1=(5) RAM
        lc(3) console_state-RAM
        call clear_nibbles
        assign places,1,4
        assign contrast,1,USUAL_CONTRAST
        assign seed,15,FIRST_SEED
        assign signature,4,LAYOUT
erase_all:
        d1=(5) stack_x
        lc(3) lift-stack_x
        call clear_nibbles
        call enable_lift
        assign variable_map,9,0
        assign variables,3,RAM_END-RAM
        assign chosen_label,2,0
        jump erase_programs

; report_overflow: warn of one, now that all has stopped, unless an error shows.
; Corrupts: A, C
report_overflow:
        ?st=1 OVERFLOWED goyes .due
        ?st=0 UNREPORTED rtnyes
.due:   st=0 OVERFLOWED
        st=0 UNREPORTED
        case banner,1
        lc(1) BANNER_ERROR
        ?a>=c p rtnyes
        assign warning,1,WARNING_OVERFLOW
        rtn
